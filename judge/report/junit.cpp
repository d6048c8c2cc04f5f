#include "report/junit.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "report/case_text.hpp"
#include "report/evidence_text.hpp"
#include "report/vote_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

/// All in English, for programs. XML has no way to write most control characters, so all text is
/// made printable first.
class Suites {
 public:
  void add_suite(const std::string& name) {
    name_ = printable(name);
    suite_ = root_.append_child("testsuite");
    suite_.append_attribute("name") = name_.c_str();
    for (const auto* counter : {"tests", "failures", "errors", "skipped"})
      suite_.append_attribute(counter) = 0;
  }

  void add_test(const std::string& name, double time_ms) {
    test_ = suite_.append_child("testcase");
    test_.append_attribute("name") = printable(name).c_str();
    test_.append_attribute("classname") = name_.c_str();
    test_.append_attribute("time") = fmt::format("{:.6f}", time_ms / 1000).c_str();
    count("tests");
  }

  void fail_test(Verdict verdict, const Message& message, const Message& details) {
    auto failure = test_.append_child("failure");
    failure.append_attribute("type") = std::string(code_of(verdict)).c_str();
    failure.append_attribute("message") = printable(message.english()).c_str();
    failure.text() = printable_lines(details.english()).c_str();
    count("failures");
  }

  void skip_test(const Message& reason) {
    test_.append_child("skipped").append_attribute("message") = printable(reason.english()).c_str();
    count("skipped");
  }

  /// A result that is no pass is skipped. What a pass leaves out goes with it.
  void add_evidence(Verdict verdict, const Evidence& evidence) {
    Messages gaps;
    for (const auto& [gap, extent] : evidence.gaps) gaps.push_back(sentences_on(gap, extent));
    if (verdict == Verdict::incomplete) skip_test(sentences(gaps));
    if (verdict == Verdict::ac && !gaps.empty())
      test_.append_child("system-err").text() = printable(sentences(gaps).english()).c_str();
  }

  void add_output(const std::string& output) {
    if (!output.empty()) test_.append_child("system-out").text() = printable_lines(output).c_str();
  }

  [[nodiscard]] std::string text() const {
    std::ostringstream stream;
    document_.save(stream, "  ");
    return stream.str();
  }

 private:
  void count(const char* counter) {
    suite_.attribute(counter) = suite_.attribute(counter).as_int() + 1;
  }

  std::string name_;
  pugi::xml_document document_;
  pugi::xml_node root_ = document_.append_child("testsuites");
  pugi::xml_node suite_;
  pugi::xml_node test_;
};

void add_comparison(Suites& suite, const Comparison& comparison) {
  const auto& problem = comparison.problem;
  suite.add_suite(problem.name.empty() ? "not judged" : problem_heading(problem));
  for (const auto& solution : comparison.solutions) {
    const auto verdict = solution.verdict();
    const auto* failure = solution.failure();
    suite.add_test(solution.run.file, solution.run.time_ms());
    if (verdict == Verdict::skip) suite.skip_test(solution.skipped_because);
    if (solution.surprising()) {
      suite.fail_test(
          verdict, fmt::format("It got {}, not {}.", code_of(verdict), code_of(solution.expected)),
          (failure != nullptr ? failure_text(*failure, problem.signature, {})
                              : solution.run.compiler_text.english()) +
              solution.repeat_command);
    }
    suite.add_evidence(verdict, solution.evidence());
  }
  for (std::size_t number = 0; const auto& disagreement : comparison.vote.disagreements) {
    suite.add_test(fmt::format("disagreement {}", ++number), 0);
    const auto text = disagreement_text(disagreement, problem.signature, {});
    if (disagreement.may_be_invalid) {
      suite.skip_test(text);
    } else {
      suite.fail_test(Verdict::wa, disagreement_headline(disagreement), text);
    }
  }
}

}  // namespace

std::string run_junit(const RunResult& run, const Signature& signature) {
  Suites suite;
  suite.add_suite(run.file);
  if (!run.compiled) {
    suite.add_test("compile", 0);
    suite.fail_test(Verdict::ce, "It does not compile.", run.compiler_text);
  }
  for (const auto& result : run.cases) {
    suite.add_test(result.stored.name, result.time_ms);
    if (is_failure(result.verdict))
      suite.fail_test(result.verdict, result.message, failure_text(result, signature, {}));
    if (result.verdict == Verdict::skip) suite.skip_test("It was not run.");
    suite.add_evidence(result.verdict, result.evidence);
    suite.add_output(result.output.english());
  }
  return suite.text();
}

std::string comparison_junit(const Survey& survey) {
  Suites suites;
  for (const auto& comparison : survey.problems) add_comparison(suites, comparison);
  return suites.text();
}

}  // namespace judge::report
