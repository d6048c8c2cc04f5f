// @ABOUT@
// @RESTARTS@
import Foundation

/// Reads the items of a JSON list, each as the type that is asked for.
struct JudgeReader: Decodable {
  var rest: UnkeyedDecodingContainer

  init(from decoder: Swift.Decoder) throws { rest = try decoder.unkeyedContainer() }
  init(_ text: String) throws { self = try JSONDecoder().decode(Self.self, from: .init(text.utf8)) }
  mutating func next<Item: Decodable>() throws -> Item { try rest.decode(Item.self) }
}

/// Answers are compared as runs of these.
enum JudgePart: Comparable {
  case open, close
  case real(Double)
  case other(String)

  static func all(of value: Any, sorted: Bool = false) -> [JudgePart] {
    if let real = value as? Double, !real.isNaN { return [.real(real)] }
    // As bytes, since Swift takes two spellings of a letter for equal.
    guard let items = value as? [Any] else { return [.other("\([UInt8]("\(value)".utf8))")] }
    var rows = items.map { all(of: $0) }
    if sorted { rows.sort { $0.lexicographicallyPrecedes($1) } }
    return [.open] + rows.joined() + [.close]
  }
}

enum JudgeHarness {
  /// @FIELDS@
  static let cases: [String] = [
    "@CASES@"
  ]
  static let order = "@ORDER@"
  /// A started process adds this to its status, so that no crash or exit looks like a result.
  static let childStatus: Int32 = 100
  static let arguments = CommandLine.arguments

  /// Past the handler that takes any other exit for a failure.
  static func end(_ status: Int32, _ line: String) -> Never {
    Swift.print(line)
    fflush(nil)
    _Exit(status)
  }

  static func text(of value: Any) -> String {
    guard let items = value as? [Any] else { return String(reflecting: value) }
    return "[" + items.map(text).joined(separator: ",") + "]"
  }

  static func judge<Answer: Decodable>(_ fields: [String], _ answer: Answer) throws {
    let bounds = try JSONDecoder().decode([Answer].self, from: .init(fields[2].utf8))
    let isRight = [false, order == "any"].contains { sorted in
      let yours = JudgePart.all(of: answer, sorted: sorted)
      let ends = bounds.map { JudgePart.all(of: $0, sorted: sorted) }
      guard let low = ends.first, let high = ends.last, low.count == yours.count else {
        return false
      }
      return yours.indices.allSatisfy { low[$0] <= yours[$0] && yours[$0] <= high[$0] }
    }
    let yours = text(of: answer)
    let shown = yours.count > 300 ? "\(yours.prefix(300))..." : yours
    end(
      (arguments.count > 2 ? childStatus : 0) + (isRight || bounds.isEmpty ? 0 : 1),
      isRight ? "@RIGHT|\(fields[0])@" : fields[3...].joined(separator: "\n") + shown)
  }

  static func runHere(_ fields: [String]) -> Never {
    atexit { JudgeHarness.end(1, "@EXITED@") }
    let thread = Foundation.Thread {
      do { try judgeCall(fields) } catch { end(1, "\(fields[0]): @CRASHED@: \(error)") }
    }
    thread.stackSize = 1 << 30
    thread.start()
    while true { Foundation.Thread.sleep(forTimeInterval: 60) }
  }

  static func status(of program: String, _ arguments: [String]) -> Int32 {
    fflush(nil)
    let ended = DispatchSemaphore(value: 0)
    let file = Foundation.URL(fileURLWithPath: program)
    let process = try? Foundation.Process.run(file, arguments: arguments) { _ in ended.signal() }
    if process != nil { ended.wait() }
    return process?.terminationStatus ?? -1
  }

  static func runEach(_ names: [String]) -> Never {
    // Under `swift FILE` there is no program to start yet.
    let isScript = arguments[0].hasSuffix(".swift")
    let built = NSTemporaryDirectory() + "/" + Foundation.UUID().uuidString
    let build = ["swiftc", arguments[0], "-o", built]
    if isScript && status(of: "/usr/bin/env", build) != 0 { _Exit(2) }
    let program = isScript ? built : Foundation.Bundle.main.executablePath ?? arguments[0]
    let passed = names.filter { name in
      let ending = status(of: program, [name, "--child"])
      if ![0, 1].contains(ending - childStatus) { Swift.print("\(name): @CRASHED@") }
      return ending == childStatus
    }
    if isScript { try? Foundation.FileManager.default.removeItem(atPath: built) }
    end(passed == names ? 0 : 1, "@TALLY|\(passed.count)|\(names.count)@")
  }

  static func run() -> Never {
    let all = cases.joined().utf8.split(separator: 10).map { line in
      line.split(separator: 9).map { String(decoding: $0, as: UTF8.self) }
    }
    if arguments.count == 1 && all.count > 1 { runEach(all.map { $0[0] }) }
    for fields in all where arguments.count == 1 || fields[0] == arguments[1] { runHere(fields) }
    end(2, "@NO_SUCH_CASE|\(arguments[1])@")
  }
}

func judgeCall(_ fields: [String]) throws {
  var input = try JudgeReader(fields[1])
  // @CALL@
}

JudgeHarness.run()
