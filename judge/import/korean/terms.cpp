#include "import/korean/terms.hpp"

#include "import/korean/subjects.hpp"

namespace judge {
namespace {

class TermReader {
 public:
  explicit TermReader(const Facts& facts) : facts_(facts) {}

  std::optional<FactTerm> sum(Phrase& phrase) {
    auto left = product(phrase);
    for (auto ahead = phrase; left && ahead.sees("+|-"); phrase = ahead) {
      const bool adds = ahead.sees("+");
      ahead.skip(1);
      const auto right = product(ahead);
      if (!right) break;
      if (right->is_number()) {
        left->offset += adds ? right->offset : -right->offset;
      } else {
        left = operate(adds ? "+" : "-", {*left, *right});
      }
    }
    return left;
  }

 private:
  static constexpr int deepest = 8;

  /// In arithmetic, a string stands for its length.
  [[nodiscard]] FactTerm operate(const char* operation, std::vector<FactTerm> operands) const {
    for (auto& each : operands) {
      if (const auto quantity = each.subject ? facts_.quantity_of(*each.subject) : std::nullopt)
        each.subject = facts_.subject_of(*quantity);
    }
    return applied(operation, std::move(operands));
  }

  std::optional<FactTerm> product(Phrase& phrase) {
    auto left = power(phrase);
    for (auto ahead = phrase; left && ahead.sees("*|x_|X_|/"); phrase = ahead) {
      const bool divides = ahead.sees("/");
      ahead.skip(1);
      const auto right = power(ahead);
      // 30 x 30 is the size of a grid.
      if (!right || (left->is_number() && right->is_number())) break;
      left = operate(divides ? "/" : "*", {*left, *right});
    }
    return left;
  }

  std::optional<FactTerm> power(Phrase& phrase) {
    auto base = atom(phrase);
    if (base && !base->is_number() && phrase.accept("!")) return operate("factorial", {*base});
    auto ahead = phrase;
    const auto exponent = base && ahead.accept("^") ? atom(ahead) : std::nullopt;
    if (!exponent) return base;
    phrase = ahead;
    return operate("**", {*base, *exponent});
  }

  std::optional<FactTerm> atom(Phrase& phrase) {
    if (const auto number = phrase.integer()) return FactTerm{std::nullopt, *number};
    auto ahead = phrase;
    const auto* function = ahead.sees("min(") ? "min" : "max";
    const bool is_call = ahead.accept("min(|max(");
    if (!is_call && !ahead.accept("(")) return subject(phrase);
    if (++depth_ > deepest) return std::nullopt;
    auto inner = sum(ahead);
    if (is_call) {
      const auto second = inner && ahead.accept(",") ? sum(ahead) : std::nullopt;
      inner = second ? std::optional(operate(function, {*inner, *second})) : std::nullopt;
    }
    --depth_;
    if (!inner || !ahead.accept(")")) return std::nullopt;
    phrase = ahead;
    return inner;
  }

  std::optional<FactTerm> subject(Phrase& phrase) const {
    const auto found = read_subject(phrase, facts_);
    if (!found) return std::nullopt;
    const auto type = facts_.type_of(*found);
    if (type.is_integer() && type.depth > 0 && !found->is_length && !found->column) {
      if (phrase.accept("의최댓값|의최대값|중최댓값|중최대값|중가장큰값"))
        return applied("max", {{Subject{found->parameter}}});
      if (phrase.accept("의최솟값|의최소값|중최솟값|중최소값|중가장작은값"))
        return applied("min", {{Subject{found->parameter}}});
    }
    return FactTerm{found};
  }

  const Facts& facts_;
  int depth_ = 0;
};

}  // namespace

std::optional<FactTerm> read_term(Phrase& phrase, const Facts& facts) {
  return TermReader(facts).sum(phrase);
}

}  // namespace judge
