#include "model/strength.hpp"
#include "text/message.hpp"

namespace judge {

Message describe(const Mutation& mutation) {
  if (mutation.line == 0) return say("it is wrong as it stands");
  const auto before = clip(printable(mutation.before.substr(0, mutation.before.find('\n'))), 40);
  if (trim(mutation.after).empty()) return say("`{code}` is dropped", before);
  return say("`{before}` becomes `{after}`", before, mutation.after);
}

Verdict StrengthResult::verdict() const {
  Evidence open;
  open.add(Gap::not_tried, "", counts.undecided);
  return verdict_of(!missed.empty() && saved.empty() ? Verdict::wa : Verdict::ac, open);
}

}  // namespace judge
