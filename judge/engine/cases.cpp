#include "engine/cases.hpp"

#include "engine/command_line.hpp"
#include "engine/compare/vote.hpp"
#include "engine/core/audit.hpp"
#include "engine/core/building.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/grading.hpp"
#include "engine/core/selection.hpp"
#include "engine/sweep/generation.hpp"
#include "inputs/validity.hpp"
#include "store/case_file.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

BuiltProblem build_for_answers(const Problem& problem, const Settings& settings, bool agreed) {
  return agreed ? build_with_agreement(problem, settings) : build_all(problem, settings).problem;
}

/// The reference's answer, or the user's. If the reference refutes that, `change` says why.
Value expected_answer(const BuiltProblem& built, const AddRequest& request, const List& input,
                      CaseChange& change) {
  const auto& signature = built.problem.signature;
  Rules rules(built);
  if (!request.expected) {
    if (!built.reference)
      fail(
          "this problem has no reference to find the answer; give it with --expected VALUE, or "
          "take the one that all its solutions give with --agreed");
    return solve(built, input, rules);
  }
  if (const auto cause = rules.objection(input)) fail("that is not a valid input: {cause}", *cause);
  auto given = read_value(*request.expected, signature.result, "--expected");
  if (const auto cause = conform(given, signature.result, "--expected")) throw Error(*cause);
  if (const auto cause = answer_violation(built.problem.constraints, input, given))
    fail("that is not a valid case: {cause}", *cause);
  Case answered{.input = input};
  Oracle(built).vouch_for(answered.input.text(), rules).fill_in(answered);
  if (auto result = grade_answer(answered, given, rules); result.verdict != Verdict::ac)
    change.refutation = std::move(result);
  return given;
}

/// Gives a stored case the request's new tags and note. It loses none that it has.
void amend(const Case& twin, const AddRequest& request, CaseWriter& writer, CaseChange& change) {
  auto amended = twin;
  for (const auto& tag : request.tags) {
    if (!amended.has_tag(tag)) amended.tags.push_back(tag);
  }
  if (amended.tags != twin.tags)
    writer.set_member(twin.name, change.applied.emplace_back("tags"), tags_text(amended.tags));
  if (!contains(twin.note, request.note)) {
    writer.set_member(twin.name, change.applied.emplace_back("note"),
                      quote(twin.note.empty() ? request.note : twin.note + ' ' + request.note));
  }
  writer.commit();
  if (!request.name.empty() && request.name != twin.name)
    change.notes.push_back(say("It keeps its name. To change that: {command}",
                               command_line({"case", "mv", twin.name, request.name})));
}

CaseWriter editor_of(const Problem& problem, const Path& path) {
  if (!path.empty() && !std::filesystem::exists(path))
    fail("{path} does not exist; give --cases a case file or a folder of them", path.string());
  const auto others = path.empty() ? std::vector<Path>{} : case_files_at(path);
  return {problem, others.empty() ? file_for_new_cases(problem, "") : others.front(), others};
}

const Case& require_named(const CaseWriter& writer, const std::string& name,
                          const Problem& problem) {
  if (const auto* stored = writer.named(name)) return *stored;
  fail("no case is named {name}, so nothing was changed; `{command}` shows the names", quote(name),
       command_line({"case", "list"}, problem.named_as));
}

}  // namespace

CaseChange add_case(const Problem& problem, const AddRequest& request) {
  CaseChange change{file_for_new_cases(problem, request.file)};
  require_utf8(request.name + request.note + join(request.tags, ""),
               say("--name, --tag or --note"));
  const auto input = read_input(request.values, problem.signature);
  const auto built = build_for_answers(problem, request.settings, request.agreed);
  const auto expected = expected_answer(built, request, input, change);
  if (change.refutation) return change;

  CaseWriter writer(problem, change.file);
  if (const auto* twin = writer.holder_of(to_text(input))) {
    if (!problem.reference && twin->expected.text() != to_text(expected)) {
      fail("{place}: this input is stored with the answer {answer}; edit that case", twin->place,
           preview(twin->expected));
    }
    change.twin = *twin;
    amend(*twin, request, writer, change);
    return change;
  }
  const auto name = request.name.empty() ? writer.free_name("custom") : request.name;
  Case added{name, input, expected, request.tags, request.note};
  if (!request.expected) mark_if_agreed(added, built);
  writer.add(added);
  change.notes = notes_on_case_file(problem, change.file);
  writer.commit();
  change.added = writer.added();
  return change;
}

CaseChange generate_cases(const Problem& problem, const GenerateRequest& request,
                          const ShowActivity& show) {
  CaseChange change{file_for_new_cases(problem, request.file)};
  auto built = build_for_answers(problem, request.settings, request.agreed);
  built.require_reference(say("without --agreed, case gen needs a reference solution"));
  built.hints.add_examples(load_stored_cases(problem, ""));
  const auto table = AnswerTable::of(built, show);
  if (!table && !problem.unread.empty()) {
    fail(
        "a drawn input may break a line under \"unread\" in problem.json, and as a stored case it "
        "could fail a right solution; write those rules and delete the lines first");
  }
  change.notes = notes_on_case_file(problem, change.file);
  if (table) change.notes.insert(change.notes.end(), table->notes().begin(), table->notes().end());

  CaseWriter writer(problem, change.file);
  add_generated_cases(built, table, request.count, request.seed, writer);
  writer.commit();
  change.added = writer.added();
  if (request.agreed) {
    change.notes.push_back(
        say("Inputs on which the solutions differ were left out. To see one: {command}",
            command_line({"compare", "--verify"}, problem.named_as)));
  }
  if (const auto open = std::ranges::count(change.added, false, &Case::has_answer); open > 0) {
    change.notes.push_back(
        say("The reference is too slow for {count} of them. The tag \"unanswered\" says that only "
            "time, memory and crashes are judged there.",
            open));
  }
  return change;
}

std::vector<Case> remove_cases(const Problem& problem, const Words& names, const Path& path) {
  auto writer = editor_of(problem, path);
  std::vector<Case> removed;
  for (const auto& name : names) {
    if (std::ranges::count(removed, name, &Case::name) == 0)
      removed.push_back(require_named(writer, name, problem));
  }
  writer.remove(names);
  writer.commit();
  return removed;
}

Case rename_case(const Problem& problem, const std::string& name, const std::string& new_name,
                 const Path& path) {
  require_utf8(new_name, say("the new name"));
  if (new_name.empty()) fail("the new name is empty; give a word or two");
  auto writer = editor_of(problem, path);
  auto renamed = require_named(writer, name, problem);
  if (new_name != name && writer.named(new_name) != nullptr)
    fail("a case is already named {name} ({place}); choose another name", quote(new_name),
         writer.named(new_name)->place);
  writer.set_member(name, "name", quote(new_name));
  writer.commit();
  renamed.name = new_name;
  return renamed;
}

CaseCheck check_cases(const Problem& problem, const Path& path, const Settings& settings) {
  auto cases = load_some_cases(problem, path);
  const auto built = build_all(problem, settings).problem;
  complete_cases(built, cases);
  auto check = audit_cases(built, cases);
  check.problem = problem.label();
  return check;
}

std::vector<Case> list_cases(const Problem& problem, const CaseChoice& choice) {
  return select_cases(problem, choice, load_some_cases(problem, choice.path));
}

}  // namespace judge
