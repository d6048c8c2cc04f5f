#include "exec/guarded_program.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "builds/hash.hpp"
#include "exec/post_mortem.hpp"
#include "exec/watch.hpp"
#include "os/meter.hpp"

namespace judge {
namespace {

Words environment_for(const Program& program, Isolation isolation, const Path& scratch) {
  auto variables = program.environment;
  variables.insert(variables.end(),
                   {"LANG=C.UTF-8", "HOME=" + scratch.string(), "TMPDIR=" + scratch.string(),
                    std::string("JUDGE_WAITS_FILE=") + os::waits_file});
  if (isolation == Isolation::reload) variables.push_back("JUDGE_NO_FORK=" + os::no_fork_filter());
  if (isolation == Isolation::restore) {
    // The kernel would write rseq's area in a protected page, and a restore would undo lazy
    // binding.
    variables.insert(variables.end(), {"GLIBC_TUNABLES=glibc.pthread.rseq=0", "LD_BIND_NOW=1"});
  }
  return variables;
}

Words arguments_for(const Program& program, Isolation isolation, const Limits& limits) {
  constexpr std::array isolation_names{"restore", "reload", "new-process"};
  const auto memory = std::to_string(limits.memory_mb);
  // Code that earlier calls made warm has smaller frames. With an eighth of the stack, a call that
  // might overflow in a fresh process overflows here too, and is left to that process.
  const auto stack = std::to_string(program.language->runtime.stack_kb /
                                    (isolation == Isolation::new_process ? 1 : 8));
  auto arguments = program.command;
  for (auto& word : arguments) {
    if (word.starts_with('-'))
      word = replace_all(replace_all(word, "{memory}", memory), "{stack}", stack);
  }
  arguments.insert(arguments.end(),
                   {isolation_names.at(static_cast<std::size_t>(isolation)), memory});
  return arguments;
}

class GuardedSession : public Session {
 public:
  GuardedSession(const Program& program, Isolation isolation, const Limits& limits, bool attended)
      : runner_{program, limits}, attended_(attended) {
    if (isolation != Isolation::new_process) {
      os::enlarge(runner_.requests);
      os::enlarge(runner_.replies);
    }
    const os::Sandbox sandbox(
        runner_.scratch.path(),
        isolation == Isolation::reload && program.language->runtime.reloads_by_fork);
    // At half the limit, endless recursion is a stack overflow before it is MLE.
    const auto stack_bytes = static_cast<rlim_t>(std::min(128, limits.memory_mb / 2)) << 20;
    const int prints = attended ? STDOUT_FILENO : runner_.prints.writer.get();
    runner_.process = std::make_unique<os::Process>(
        os::Launch{.arguments = arguments_for(program, isolation, limits),
                   .environment = environment_for(program, isolation, runner_.scratch.path()),
                   .folder = runner_.scratch.path(),
                   .descriptors = {prints, prints, runner_.requests.reader.get(),
                                   runner_.replies.writer.get()},
                   .resource_limits = {{RLIMIT_CORE, 0},
                                       {RLIMIT_STACK, stack_bytes},
                                       {RLIMIT_FSIZE, Limits::scratch_bytes},
                                       {RLIMIT_NOFILE, 128}},
                   .sandbox = &sandbox,
                   .shares_input = attended});
    for (auto* runners_end :
         {&runner_.requests.reader, &runner_.replies.writer, &runner_.prints.writer})
      runners_end->reset();
    for (const auto* own_end :
         {&runner_.requests.writer, &runner_.replies.reader, &runner_.prints.reader})
      os::set_nonblocking(*own_end);
  }

  Exchange ask(std::string_view requests, std::size_t count, double patience,
               const Enough& enough) override {
    return watch_exchange(runner_, requests, count, attended_ ? HUGE_VAL : patience, enough);
  }

  void forget_peak() override { os::forget_peak(runner_.process->id()); }

 private:
  RunnerProcess runner_;
  bool attended_;
};

class GuardedProgram : public Runnable {
 public:
  GuardedProgram(Program program, bool attended)
      : program_(std::move(program)), attended_(attended) {}

  [[nodiscard]] std::string id() const override {
    return hash_of_parts({program_.id(), join(program_.environment, "\n")});
  }

  [[nodiscard]] std::unique_ptr<Session> start(Isolation isolation,
                                               const Limits& limits) const override {
    return std::make_unique<GuardedSession>(program_, isolation, limits, attended_);
  }

  [[nodiscard]] Execution execution_of(const Exchange& exchange,
                                       const Limits& limits) const override {
    auto execution = judge::execution_of(exchange, program_, limits);
    // The time was the user's.
    if (attended_) execution.time_ms = 0;
    return execution;
  }

 private:
  Program program_;
  bool attended_;
};

}  // namespace

RunnablePointer guarded(Program program, const Words& environment) {
  for (const auto& variable : environment) {
    const auto name = variable.substr(0, variable.find('=') + 1);
    std::erase_if(program.environment, [&](const auto& old) { return old.starts_with(name); });
    program.environment.push_back(variable);
  }
  return std::make_shared<GuardedProgram>(std::move(program), false);
}

RunnablePointer attended(Program program) {
  program.environment.push_back("JUDGE_ATTENDED_FILE=" +
                                std::filesystem::absolute(program.file).string());
  return std::make_shared<GuardedProgram>(std::move(program), true);
}

}  // namespace judge
