#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/cases.hpp"
#include "engine/problem_place.hpp"
#include "report/case_text.hpp"
#include "report/json_report.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

template <class Request>
struct CaseOptions {
  Request request;
  CommonOptions common;
};

struct CheckRequest {
  std::string path;
  Settings settings;
};

struct EditRequest {
  Words names;
  std::string name;
  std::string new_name;
  std::string path;
};

Exit report_change(const CaseChange& change, const Problem& problem, bool json,
                   const Message& sentence) {
  print(json ? report::cases_json(change.added, problem.signature) : screen().paragraph(sentence));
  for (const auto& note : change.notes) json ? print_error(note) : print(screen().note(note));
  return Exit::accepted;
}

Message twin_sentence(const Case& twin, const Words& applied) {
  if (applied.empty())
    return say("This input is already stored as {name} ({place}), so nothing was added.", twin.name,
               twin.place);
  if (applied.size() > 1)
    return say(
        "This input is already stored as {name} ({place}), so that case was given the tags and "
        "note.",
        twin.name, twin.place);
  if (applied.front() == "note")
    return say("This input is already stored as {name} ({place}), so that case was given the note.",
               twin.name, twin.place);
  return say("This input is already stored as {name} ({place}), so that case was given the tags.",
             twin.name, twin.place);
}

Exit add_command(const CaseOptions<AddRequest>& options) {
  const auto problem = open_problem(options.common.problem);
  const auto change = add_case(problem, options.request);
  if (change.refutation) {
    const auto why = [&](bool korean) {
      return report::failure_text(*change.refutation, problem.signature, {.korean = korean});
    };
    throw Error(say("the reference disagrees with --expected, so nothing was stored; correct it or "
                    "leave it out") +
                "\n" + Message(why(false), why(true)));
  }
  return report_change(change, problem, options.common.json,
                       change.twin ? twin_sentence(*change.twin, change.applied)
                                   : say("Stored {name} in {file}, with the answer {answer}.",
                                         change.added.front().name, change.file.string(),
                                         preview(change.added.front().expected, 60)));
}

Exit generate_command(const CaseOptions<GenerateRequest>& options) {
  const auto problem = open_problem(options.common.problem);
  const auto change =
      generate_cases(problem, options.request, LiveLine(!options.common.json).shower());
  const auto added = change.added.size();
  return report_change(
      change, problem, options.common.json,
      report::sentences(
          {say_n(added, "Stored {count} new case in {file}.", "Stored {count} new cases in {file}.",
                 change.file.string()),
           added < options.request.count ? say("No more new inputs were found.") : Message()}));
}

Exit remove_command(const CaseOptions<EditRequest>& options) {
  const auto problem = open_problem(options.common.problem);
  const auto removed = remove_cases(problem, options.request.names, options.request.path);
  return report_change({.added = removed}, problem, options.common.json,
                       say_n(removed.size(), "Removed {count} case.", "Removed {count} cases."));
}

Exit rename_command(const CaseOptions<EditRequest>& options) {
  const auto problem = open_problem(options.common.problem);
  const auto& request = options.request;
  const auto renamed = rename_case(problem, request.name, request.new_name, request.path);
  return report_change(
      {.added = {renamed}}, problem, options.common.json,
      say("Renamed {old} to {new} ({place}).", request.name, renamed.name, renamed.place));
}

Exit check_command(const CaseOptions<CheckRequest>& options) {
  std::vector<CaseCheck> checks;
  for (const auto& problem : open_own_problems(options.common.problem))
    checks.push_back(check_cases(problem, options.request.path, options.request.settings));
  print(options.common.json ? report::case_check_json(checks)
                            : report::case_check_text(checks, screen()));
  const auto is_sound = [](const CaseCheck& check) { return check.faults.empty(); };
  return std::ranges::all_of(checks, is_sound) ? Exit::accepted : Exit::wrong_call;
}

Exit list_command(const CaseOptions<CaseChoice>& options) {
  const auto problem = open_problem(options.common.problem);
  const auto cases = list_cases(problem, options.request);
  print(options.common.json ? report::cases_json(cases, problem.signature)
                            : report::case_list_text(cases, screen()));
  return Exit::accepted;
}

/// `declare_own` adds the flags that fill in the request.
template <class Request, class Declare>
void add_case_command(Command& group, const char* name, const Message& job, const char* example,
                      Exit (*action)(const CaseOptions<Request>&), const Declare& declare_own) {
  const auto options = std::make_shared<CaseOptions<Request>>();
  auto command = group.add(name, job, example, [options, action] { return action(*options); });
  declare_own(command, options->request);
  add_common_flags(command, options->common);
}

void add_agreed_flag(Command& command, bool& agreed) {
  command.flag("--agreed", agreed, say("Take the answer that all in solution/ give"));
}

void declare_add_flags(Command& command, AddRequest& request) {
  command.values(request.values)
      .option("--name", "NAME", request.name, say("Its name"))
      .option("--tag", "TAG", request.tags, say("A tag; may be repeated"))
      .option("--note", "TEXT", request.note, say("Why it matters"))
      .option("--expected", "VALUE", request.expected,
              say("Its answer (default: the reference's)"));
  add_agreed_flag(command, request.agreed);
  add_case_file_flag(command, request.file);
  add_build_flags(command, request.settings);
}

void declare_generate_flags(Command& command, GenerateRequest& request) {
  command.number("--count", "N", request.count, 1, 100'000, say("How many (default: 20)"))
      .number("--seed", "N", request.seed, 0, 9e18, say("Which ones (default: 1)"));
  add_agreed_flag(command, request.agreed);
  add_case_file_flag(command, request.file);
  add_build_flags(command, request.settings);
}

void declare_remove_flags(Command& command, EditRequest& request) {
  command.option("NAME", "", request.names, say("The cases to remove")).required();
  add_cases_flag(command, request.path);
}

void declare_rename_flags(Command& command, EditRequest& request) {
  command.option("OLD", "", request.name, say("The case"))
      .required()
      .option("NEW", "", request.new_name, say("Its new name"))
      .required();
  add_cases_flag(command, request.path);
}

void declare_check_flags(Command& command, CheckRequest& request) {
  add_cases_flag(command, request.path);
  add_build_flags(command, request.settings);
}

}  // namespace

void declare_case(Command& program) {
  auto group =
      program.add("case", say("Add, remove, check and strengthen cases"), "case gen --count 20");
  add_case_command(group, "add", say("Store the input VALUE... as a case"),
                   "case add 2 '[0,0,1,0,0,0,0,0,0,1,0]' --name two-rings", add_command,
                   declare_add_flags);
  add_case_command(group, "gen", say("Store new hidden-style cases"),
                   "case gen --count 50 --seed 7", generate_command, declare_generate_flags);
  declare_strength(group);
  add_case_command(group, "rm", say("Remove stored cases"), "case rm two-rings", remove_command,
                   declare_remove_flags);
  add_case_command(group, "mv", say("Rename a stored case"), "case mv custom two-rings",
                   rename_command, declare_rename_flags);
  add_case_command(group, "check", say("Validate the stored cases"), "case check --cases mine.json",
                   check_command, declare_check_flags);
  add_case_command(group, "list", say("List the stored cases"), "case list --tag edge",
                   list_command, add_selection_flags);
}

}  // namespace judge::cli
