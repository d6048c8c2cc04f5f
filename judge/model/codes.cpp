#include "model/codes.hpp"

#include <map>

#include "model/problem.hpp"

namespace judge {
namespace {

struct Given {
  const Words& arguments;

  std::string operator[](std::size_t index) const {
    return index < arguments.size() ? printable(arguments[index]) : "";
  }
};

using Wordings = std::map<std::string_view, Message (*)(Given)>;

Message words_for_signal(Given given) {
  const auto name = given[0];
  if (name == "SEGV") {
    return say(
        "Segmentation fault (SIGSEGV): it used memory that is not its own, as with an index out of "
        "range.");
  }
  if (name == "BUS") return say("Bus error (SIGBUS): it used memory that is not its own.");
  if (name == "FPE")
    return say("Arithmetic error (SIGFPE): most often an integer division by zero.");
  if (name == "ILL")
    return say("Illegal instruction (SIGILL): most often a function that ends without a return.");
  if (name == "TRAP")
    return say("Trap (SIGTRAP): most often a function that ends without a return.");
  if (name == "ABRT")
    return say("Aborted (SIGABRT): by abort(), a failed assert, or a damaged heap.");
  return say("It was ended by the signal SIG{name}.", name);
}

/// How a call ended, in any language.
Wordings faults() {
  return {
      {"judge:exception", [](Given given) { return say("Uncaught {exception}", given[0]); }},
      {"judge:signal", words_for_signal},
      {"judge:null",
       [](Given) { return say("Segmentation fault (SIGSEGV): it used a null pointer."); }},
      {"judge:refused",
       [](Given given) {
         return say(
             "Segmentation fault (SIGSEGV): it used a null pointer. A request for {size} MB had "
             "been refused, which may be where that came from.",
             given[0]);
       }},
      {"judge:unset",
       [](Given) { return say("The memory that is allocated here is read before it is set."); }},
      {"judge:stack",
       [](Given) {
         return say("Stack overflow: the recursion went too deep, or the locals are too large.");
       }},
      {"judge:exit",
       [](Given given) {
         return say("It called exit({status}) before returning an answer.", given[0]);
       }},
      // The verdict says it all, unless the runtime has words of its own.
      {"judge:memory", [](Given given) { return Message(given[0]); }},
      {"judge:memory-globals", [](Given) { return say("Its global variables alone are larger."); }},
      {"judge:answer",
       [](Given) {
         return say("Its answer is longer than {size} MB.", Limits::answer_bytes >> 20);
       }},
  };
}

Wordings faults_of_one_language() {
  return {
      {"judge:fixed-recursion",
       [](Given given) {
         return say(
             "Uncaught RecursionError: Python {version} has a fixed limit on recursion through "
             "built-in code such as lru_cache, which sys.setrecursionlimit does not raise. It was "
             "met {depth} calls deep. Python 3.11 and 3.14 go deeper, and so does a memo in a "
             "dict.",
             given[0], given[1]);
       }},
      {"judge:no-numpy",
       [](Given given) {
         return say(
             "Uncaught ModuleNotFoundError: the site has numpy, but {python} does not. Install it "
             "with pip, or as the package python3-numpy.",
             given[0]);
       }},
      {"judge:no-function",
       [](Given) {
         return say("Uncaught NameError: the file defines no function named solution");
       }},
      {"judge:breakpoint",
       [](Given) {
         return say(
             "Uncaught breakpoint: the debugger opens only under `judge try FILE VALUE...`, on a "
             "terminal. Remove it before you submit.");
       }},
      {"judge:left-debugger",
       [](Given) {
         return say("Uncaught BdbQuit: you left the debugger before the call returned.");
       }},
      {"judge:old-node",
       [](Given given) {
         return say(
             "Uncaught {exception}. Node {since} added that. The site has Node {site}, but this is "
             "Node {installed}, so your file may be right. Install a newer Node.",
             given[0], given[1], given[2], given[3]);
       }},
  };
}

/// A function of rules.py gave the wrong kind of thing.
Wordings faults_of_rules() {
  return {
      {"judge:rules-reason",
       [](Given given) {
         return say("{function} returned {value}, but must return None or a reason as text",
                    given[0], given[1]);
       }},
      {"judge:rules-list",
       [](Given given) {
         return say("{function} gave the text {value} where a list belongs", given[0], given[1]);
       }},
      {"judge:rules-input",
       [](Given given) {
         return say(
             "{function} gave {value}, but must give a tuple of length {length}, with an item for "
             "each parameter of solution",
             given[0], given[1], given[2]);
       }},
      {"judge:rules-board",
       [](Given given) {
         return say("{function} returned {value}, but must return a dict with \"rows\"", given[0],
                    given[1]);
       }},
  };
}

/// Why a solution needs a stricter isolation.
Wordings causes_of_isolation() {
  return {
      {"judge:state-changes", [](Given given) { return say("it changes {name}.", given[0]); }},
      {"judge:state-imports", [](Given given) { return say("it imports {module}.", given[0]); }},
      {"judge:state-uses", [](Given given) { return say("it uses {name}.", given[0]); }},
      {"judge:state-threads", [](Given) { return say("it starts threads."); }},
      {"judge:state-system-call",
       [](Given) {
         return say("it starts threads, or makes another system call that could keep state.");
       }},
      {"judge:state-sanitizers", [](Given) { return say("it runs under the sanitizers."); }},
      {"judge:state-unsupported",
       [](Given) { return say("its memory cannot be restored on this system."); }},
      {"judge:state-statics-broken",
       [](Given) { return say("the statics of one of its classes cannot be set up."); }},
      {"judge:state-statics-depend",
       [](Given given) {
         return say("the statics of {class} depend on those of {other}.", given[0], given[1]);
       }},
      {"judge:state-statics-fixed",
       [](Given given) { return say("{class} has statics that cannot be set again.", given[0]); }},
  };
}

/// On an answer that no type can hold. They end a sentence whose full stop the report adds.
Wordings remedies() {
  return {
      {"judge:convert-numpy",
       [](Given) { return say("Convert it with int(), float() or .tolist()"); }},
      {"judge:convert-iterable", [](Given) { return say("Convert it with list() or sorted()"); }},
      {"judge:convert-set", [](Given) { return say("Convert it with Array.from()"); }},
      {"judge:digits", [](Given given) { return say("It has about {number} digits", given[0]); }},
      {"judge:null-answer",
       [](Given) {
         return say("Return a block from malloc(): a local array is gone after the call");
       }},
      {"judge:unended-text",
       [](Given) {
         return say("Its block ends before any closing zero byte: allocate one more, and set it");
       }},
      {"judge:unknown-length",
       [](Given) {
         return say("Its length is unknown, since it is not the start of a block from malloc()");
       }},
  };
}

/// Each is given the first line of the `solution` that the problem wants.
Wordings build_errors() {
  return {
      {"judge:no-solution",
       [](Given given) {
         return say("it has no `solution` that fits this problem, which wants\n    {declaration}",
                    given[0]);
       }},
      {"judge:rules-types",
       [](Given) {
         return say("A function's parameters or result are not as judge/rules.hpp has them.");
       }},
      {"judge:nul-byte",
       [](Given) { return say("it has a NUL byte; remove it, or save the file as UTF-8"); }},
      {"judge:no-javac",
       [](Given) {
         return say("it needs a JDK, but there is no javac on the PATH or in JAVA_HOME");
       }},
  };
}

}  // namespace

std::optional<Message> message_for(std::string_view code, const Words& arguments) {
  static const auto wordings = [] {
    Wordings all;
    for (const auto group : {faults, faults_of_one_language, faults_of_rules, causes_of_isolation,
                             remedies, build_errors})
      all.merge(group());
    return all;
  }();
  const auto wording = wordings.find(code);
  if (wording == wordings.end()) return std::nullopt;
  return wording->second({arguments});
}

}  // namespace judge
