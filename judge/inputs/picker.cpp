#include "inputs/picker.hpp"

#include <cmath>

namespace judge {

std::int64_t Picker::length(const Site& /*site*/, Integers range) {
  return random_.between(range.least, range.most);
}

std::int64_t Picker::integer(const Site& /*site*/, Integers range, Spot /*spot*/) {
  return random_.between(range.least, range.most);
}

double Picker::real(const Site& /*site*/, Range<double> range, Spot /*spot*/) {
  return std::lerp(range.least, range.most, static_cast<double>(random_.below(1025)) / 1024);
}

std::int64_t Picker::option(const Site& /*site*/, std::int64_t count, Spot /*spot*/) {
  return random_.between(0, count - 1);
}

void Picker::spell(const Site& site, Spot spot, Letters& letters) {
  for (std::int64_t i = 0; i < std::ssize(letters); ++i)
    letters[i] = static_cast<std::int32_t>(letter(site, site.alphabet->size(), spot.inner(i)));
}

}  // namespace judge
