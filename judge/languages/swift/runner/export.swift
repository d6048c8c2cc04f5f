// Runs the solution above on the cases below: on all, or on the one that its argument names.
// With several, it starts itself once for each, since the site gives each test a new process.
import Foundation

func judgeCall(_ input: [JudgeTree]) -> JudgeTree {
  fatalError("@CALL@")
}

enum JudgeCases {
  /// A line for each case: its name, the arguments, the answer, and any bounds for doubles.
  static let text: [String] = [
    "@CASES@"
  ]
  static let order = "@ORDER@"
  static let caveat = "@CAVEAT@"
}

enum JudgeTree: Comparable {
  case integer(Int64)
  case real(Double)
  case truth(Bool)
  case string([UInt8])
  case list([JudgeTree])

  init(parsing text: ArraySlice<UInt8>) {
    var rest = text
    self.init(from: &rest)
  }

  private init(from rest: inout ArraySlice<UInt8>) {
    func take(_ mark: Unicode.Scalar) -> Bool {
      if rest.first != UInt8(ascii: mark) { return false }
      rest.removeFirst()
      return true
    }
    if take("[") {
      var items: [JudgeTree] = []
      while !take("]") {
        _ = take(",")
        items.append(JudgeTree(from: &rest))
      }
      self = .list(items)
    } else if take("\"") {
      var bytes: [UInt8] = []
      while !take("\"") {
        if !take("\\") {
          bytes.append(rest.removeFirst())
        } else if take("u") {
          bytes.append(UInt8(String(decoding: rest.prefix(4), as: UTF8.self), radix: 16) ?? 0)
          rest.removeFirst(4)
        } else {
          bytes.append(take("n") ? 10 : take("r") ? 13 : take("t") ? 9 : rest.removeFirst())
        }
      }
      self = .string(bytes)
    } else {
      let letters = rest.prefix { $0 != UInt8(ascii: ",") && $0 != UInt8(ascii: "]") }
      let word = String(decoding: letters, as: UTF8.self)
      rest.removeFirst(letters.count)
      self = Int64(word).map(Self.integer) ?? Double(word).map(Self.real) ?? .truth(word == "true")
    }
  }

  var items: [JudgeTree] {
    if case .list(let items) = self { return items }
    return []
  }

  var sorted: JudgeTree { items.isEmpty ? self : .list(items.sorted()) }

  var text: String {
    switch self {
    case .integer(let integer): return "\(integer)"
    case .real(let real): return "\(real)"
    case .truth(let truth): return "\(truth)"
    case .string(let bytes): return String(decoding: bytes, as: UTF8.self).debugDescription
    case .list(let items): return "[" + items.map { $0.text }.joined(separator: ",") + "]"
    }
  }

  static func < (left: JudgeTree, right: JudgeTree) -> Bool {
    switch (left, right) {
    case (.integer(let a), .integer(let b)): return a < b
    case (.real(let a), .real(let b)): return a < b
    case (.truth(let a), .truth(let b)): return !a && b
    case (.string(let a), .string(let b)): return a.lexicographicallyPrecedes(b)
    default: return left.items.lexicographicallyPrecedes(right.items)
    }
  }

  func isBetween(_ low: JudgeTree, _ high: JudgeTree) -> Bool {
    switch (low, self, high) {
    case (.real(let least), .real(let real), .real(let most)): return least <= real && real <= most
    case (.list(let lows), .list(let items), .list(let highs)):
      return items.count == lows.count
        && items.indices.allSatisfy { items[$0].isBetween(lows[$0], highs[$0]) }
    default: return self == low
    }
  }
}

protocol JudgeValue {
  init(judgeTree: JudgeTree)
  var judgeTree: JudgeTree { get }
}

extension Swift.Int64: JudgeValue {
  init(judgeTree: JudgeTree) {
    if case .integer(let integer) = judgeTree { self = integer } else { self = 0 }
  }
  var judgeTree: JudgeTree { .integer(self) }
}

extension Swift.Int: JudgeValue {
  init(judgeTree: JudgeTree) { self.init(Int64(judgeTree: judgeTree)) }
  var judgeTree: JudgeTree { .integer(Int64(self)) }
}

extension Swift.Double: JudgeValue {
  init(judgeTree: JudgeTree) {
    if case .real(let real) = judgeTree { self = real } else { self = 0 }
  }
  var judgeTree: JudgeTree { .real(self) }
}

extension Swift.Bool: JudgeValue {
  init(judgeTree: JudgeTree) { self = judgeTree == .truth(true) }
  var judgeTree: JudgeTree { .truth(self) }
}

extension Swift.String: JudgeValue {
  init(judgeTree: JudgeTree) {
    self = ""
    if case .string(let bytes) = judgeTree { self = String(decoding: bytes, as: UTF8.self) }
  }
  var judgeTree: JudgeTree { .string([UInt8](utf8)) }
}

extension Swift.Array: JudgeValue where Element: JudgeValue {
  init(judgeTree: JudgeTree) { self = judgeTree.items.map { Element(judgeTree: $0) } }
  var judgeTree: JudgeTree { .list(map { $0.judgeTree }) }
}

enum JudgeHarness {
  typealias Fields = [ArraySlice<UInt8>]

  /// A started process exits with one of these, which no crash does.
  static let (exitRight, exitWrong): (Int32, Int32) = (100, 101)
  static let arguments = CommandLine.arguments
  static let isChild = arguments.count == 3 && arguments[1] == "--child"

  static func say(_ line: String) {
    Swift.print(line)
    fflush(nil)
  }

  static func string(_ bytes: ArraySlice<UInt8>) -> String {
    String(decoding: bytes, as: UTF8.self)
  }

  static func show(_ label: String, _ text: String) {
    say("    \(label)  \(text.prefix(300))\(text.count > 300 ? "..." : "")")
  }

  /// Past the handler that takes any other exit for a failure.
  static func end(_ status: Int32) -> Never {
    if status == 1 && !JudgeCases.caveat.isEmpty { say(JudgeCases.caveat) }
    fflush(nil)
    _Exit(status)
  }

  static func passes(_ fields: Fields) -> Bool {
    let yours = judgeCall(JudgeTree(parsing: fields[1]).items)
    if fields[2].isEmpty {
      say("\(string(fields[0])): no answer is known")
      show("yours   ", yours.text)
      return true
    }
    let low = JudgeTree(parsing: fields[fields.count > 3 ? 3 : 2])
    let high = JudgeTree(parsing: fields[fields.count - 1])
    let passed =
      yours.isBetween(low, high)
      || (JudgeCases.order == "any" && yours.sorted.isBetween(low.sorted, high.sorted))
    say("\(string(fields[0])): \(passed ? "right" : "WRONG")")
    if !passed {
      show("input   ", string(fields[1]))
      show("expected", string(fields[2]))
      show("yours   ", yours.text)
    }
    return passed
  }

  static func runHere(_ fields: Fields) -> Never {
    atexit {
      JudgeHarness.say("FAILED, it exited before returning")
      _Exit(1)
    }
    let thread = Foundation.Thread {
      let passed = passes(fields)
      end(isChild ? (passed ? exitRight : exitWrong) : (passed ? 0 : 1))
    }
    thread.stackSize = 1 << 30
    thread.start()
    while true { Foundation.Thread.sleep(forTimeInterval: 60) }
  }

  static func status(of program: String, _ arguments: [String]) -> Int32 {
    let process = Foundation.Process()
    process.executableURL = Foundation.URL(fileURLWithPath: program)
    process.arguments = arguments
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    fflush(nil)
    guard (try? process.run()) != nil else { return -1 }
    ended.wait()
    return process.terminationStatus
  }

  static func runEach(_ cases: [Fields]) -> Never {
    // Under `swift FILE` there is no program to start yet.
    let isScript = arguments[0].hasSuffix(".swift")
    let built = NSTemporaryDirectory() + "/" + Foundation.UUID().uuidString
    if isScript && status(of: "/usr/bin/env", ["swiftc", arguments[0], "-o", built]) != 0 {
      end(2)
    }
    let program = isScript ? built : Foundation.Bundle.main.executablePath ?? arguments[0]
    var passed = 0
    for (number, fields) in cases.enumerated() {
      let ending = status(of: program, ["--child", "\(number)"])
      if ending == exitRight { passed += 1 }
      if ending != exitRight && ending != exitWrong {
        say("\(string(fields[0])): FAILED, it crashed")
      }
    }
    if isScript { try? Foundation.FileManager.default.removeItem(atPath: built) }
    say("\(passed) of \(cases.count) passed.")
    if passed < cases.count { say("To debug one case, give its name as the argument.") }
    end(passed < cases.count ? 1 : 0)
  }

  static func run() -> Never {
    let lines = [UInt8](JudgeCases.text.joined().utf8).split(separator: 10)
    let fieldsOf = { (line: ArraySlice<UInt8>) in
      line.split(separator: 9, omittingEmptySubsequences: false)
    }
    if isChild { runHere(fieldsOf(lines[Int(arguments[2]) ?? 0])) }
    let cases = lines.map(fieldsOf).filter { arguments.count == 1 || string($0[0]) == arguments[1] }
    if cases.count > 1 { runEach(cases) }
    if let only = cases.first { runHere(only) }
    say("No case here is named \(arguments[1]).")
    end(2)
  }
}

JudgeHarness.run()
