#pragma once

#include "languages/exporting.hpp"

namespace judge::java {

/// Matches the JVM's names of the parameters' types, each with a space after it.
std::string types_pattern(const ExportJob& job);

}  // namespace judge::java
