#include "tests/support/memory_program.hpp"

#include "syntax/literal.hpp"

namespace judge::tests {
namespace {

Reply reply_in(std::string_view said) {
  const auto at = said.rfind('@');
  if (at == std::string_view::npos) return {said};
  return {.answer = said.substr(0, at), .time_ms = std::stod(std::string(said.substr(at + 1)))};
}

class MemorySession : public Session {
 public:
  MemorySession(const Behaviour& behaviour, Isolation isolation)
      : behaviour_(behaviour), isolation_(isolation) {}

  Exchange ask(std::string_view requests, std::size_t /*count*/, double patience,
               const Enough& /*enough*/) override {
    Exchange exchange;
    for (const auto request : split(requests, '\n')) {
      const auto said = behaviour_(
          {parse_literal(request).value_or(Value{}).get<List>(), isolation_, calls_++, patience});
      if (said.starts_with('!')) {
        exchange.ending = said == "!time" ? Ending::out_of_time : Ending::crashed;
        exchange.fault = Fault{"judge:" + said.substr(1)};
        break;
      }
      exchange.received.insert(exchange.received.end(), said.begin(), said.end());
      exchange.received.push_back('\n');
    }
    for (const auto answer : split({exchange.received.data(), exchange.received.size()}, '\n'))
      exchange.replies.push_back(reply_in(answer));
    return exchange;
  }

  void forget_peak() override {}

 private:
  const Behaviour& behaviour_;
  Isolation isolation_;
  std::size_t calls_ = 0;
};

}  // namespace

std::unique_ptr<Session> MemoryProgram::start(Isolation isolation, const Limits& /*limits*/) const {
  return std::make_unique<MemorySession>(behaviour_, isolation);
}

Execution MemoryProgram::execution_of(const Exchange& exchange, const Limits& /*limits*/) const {
  const auto fault = exchange.fault.value_or(Fault{"judge:"});
  const auto kind = fault.code.substr(fault.code.find(':') + 1);
  return {.ending = exchange.ending,
          .answer = std::string(exchange.replies.empty() ? "" : exchange.replies.front().answer),
          .detail = kind,
          .site = kind,
          .crash = fault.overflows_stack() ? Crash::stack_overflow : Crash::other,
          .time_ms = exchange.replies.empty() ? 0 : exchange.replies.front().time_ms};
}

}  // namespace judge::tests
