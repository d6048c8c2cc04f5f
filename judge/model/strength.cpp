#include "model/strength.hpp"
#include "text/format.hpp"

namespace judge {

std::string describe(const Mutation& mutation) {
  if (mutation.line == 0) return "it is wrong as it stands";
  const auto before = clip(printable(mutation.before.substr(0, mutation.before.find('\n'))), 40);
  if (trim(mutation.after).empty()) return fmt::format("`{}` is dropped", before);
  return fmt::format("`{}` becomes `{}`", before, mutation.after);
}

}  // namespace judge
