#include "os/failure.hpp"

#include <cerrno>
#include <system_error>

#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "text/error.hpp"

namespace judge::os {
namespace {

/// The C library has Korean only where that locale is installed. Rare causes stay in its English.
Message cause_of(int error) {
  switch (error) {
    case ENOENT:
      return say("No such file or directory");
    case EACCES:
      return say("Permission denied");
    case EPERM:
      return say("Operation not permitted");
    case EISDIR:
      return say("Is a directory");
    case ENOTDIR:
      return say("Not a directory");
    case EEXIST:
      return say("File exists");
    case ENOTEMPTY:
      return say("Directory not empty");
    case EROFS:
      return say("Read-only file system");
    case ENOSPC:
      return say("No space left on device");
    case EDQUOT:
      return say("Disk quota exceeded");
    case EFBIG:
      return say("File too large");
    case ENAMETOOLONG:
      return say("File name too long");
    case ELOOP:
      return say("Too many levels of symbolic links");
    case EMFILE:
      return say("Too many open files");
    case ENOMEM:
      return say("Cannot allocate memory");
    case EIO:
      return say("Input/output error");
    default:
      return std::generic_category().message(error);
  }
}

Message failure_of(Action action, const std::string& path, const Message& cause) {
  switch (action) {
    case Action::read:
      return say("cannot read {path}: {cause}", path, cause);
    case Action::write:
      return say("cannot write {path}: {cause}", path, cause);
    case Action::lock:
      return say("cannot lock {path}: {cause}", path, cause);
    case Action::make:
      return say("cannot make {path}: {cause}", path, cause);
    case Action::make_scratch:
      return say("cannot make a scratch folder in {path}: {cause}", path, cause);
    case Action::start:
      return say("cannot start {path}: {cause}", path, cause);
    case Action::allow_writes:
      return say("cannot let the solution write to {path}: {cause}", path, cause);
    case Action::set_up_landlock:
      return say("cannot set up Landlock for {path}: {cause}", path, cause);
    case Action::open_pipe:
      return say("cannot open a pipe: {cause}", cause);
  }
  return cause;
}

}  // namespace

void fail_on(Action action, const Path& path) {
  const auto cause = cause_of(errno);
  throw_if_interrupted();
  throw Error(failure_of(action, shown(path).string(), cause));
}

}  // namespace judge::os
