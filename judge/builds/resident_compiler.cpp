#include "builds/resident_compiler.hpp"

#include "os/files.hpp"
#include "os/interrupt.hpp"

namespace judge {
namespace {

void copy_files(const Path& from, const Path& to) {
  constexpr std::size_t most_mb = 256;
  std::error_code gone;
  for (const auto& file : std::filesystem::directory_iterator(from, gone)) {
    if (file.is_regular_file())
      os::write_file(to / file.path().filename(), os::read_file(file.path(), most_mb));
  }
}

}  // namespace

os::Completed ResidentCompiler::compile(const CompileRequest& request) {
  const std::scoped_lock lock(mutex_);
  os::throw_if_interrupted();
  if (is_running(request) && tool_->is_busy())
    tool_->await(limits_.abandoned_seconds, request.on_wait);
  const bool has_worked = is_running(request);
  if (!has_worked) start(request);
  auto completed = attempt(request);
  if (has_worked && !completed.succeeded && tool_->has_ended()) {
    start(request);
    completed = attempt(request);
  }
  if (completed.succeeded) copy_files(tool_->folder(), request.folder);
  if (tool_->peak_mb() > limits_.memory_mb) tool_.reset();
  return completed;
}

void ResidentCompiler::warm_up(const CompileRequest& request) {
  const std::scoped_lock lock(mutex_);
  if (is_running(request)) return;
  start(request);
  hand_over(request);
}

bool ResidentCompiler::is_running(const CompileRequest& request) const {
  return tool_ && runner_.id == request.runner.id && !tool_->has_ended();
}

void ResidentCompiler::start(const CompileRequest& request) {
  tool_.reset();
  runner_ = request.runner;
  tool_ = std::make_unique<os::ResidentTool>(request.start, request.folder.parent_path());
}

void ResidentCompiler::hand_over(const CompileRequest& request) {
  // If a cleaner of old files has taken the folder, the compiler fails, and is replaced.
  std::error_code gone;
  for (const auto& left : std::filesystem::directory_iterator(tool_->folder(), gone))
    std::filesystem::remove_all(left.path());
  copy_files(request.folder, tool_->folder());
  tool_->ask(request.words);
}

os::Completed ResidentCompiler::attempt(const CompileRequest& request) {
  hand_over(request);
  return tool_->await(limits_.seconds, request.on_wait);
}

}  // namespace judge
