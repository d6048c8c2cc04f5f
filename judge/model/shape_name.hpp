#pragma once

#include "text/message.hpp"

namespace judge {

/// A shape of large inputs, for people. Its English is what case files and JSON have.
Message shape_name(const std::string& shape);

}  // namespace judge
