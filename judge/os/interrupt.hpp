// Ctrl-C and its kin only set a flag. Every wait looks at it and throws, so that destructors end
// the children and remove the scratch folders.
#pragma once

#include "text/error.hpp"

namespace judge::os {

void catch_signals();
/// Interrupts the work in progress as a signal would, until it is set to false again.
void set_cancelled(bool cancelled);
bool interrupted();
void throw_if_interrupted();

}  // namespace judge::os
