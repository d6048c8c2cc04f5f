// Calls a Swift `solution` through the native runner. This text follows the user's file, so every
// name in it begins with "judge" or is qualified.

@_silgen_name("judge_serve") func judgeServe(_ call: @convention(c) () -> Swift.Void) -> Swift.Never
@_silgen_name("judge_start_clock") func judgeStartClock()
@_silgen_name("judge_stop_clock") func judgeStopClock()
@_silgen_name("judge_read_integer") func judgeReadInteger() -> Swift.Int64
@_silgen_name("judge_read_real") func judgeReadReal() -> Swift.Double
@_silgen_name("judge_read_boolean") func judgeReadBoolean() -> Swift.Bool
@_silgen_name("judge_read_string")
func judgeReadString(_ size: UnsafeMutablePointer<Swift.Int>) -> UnsafePointer<UInt8>
@_silgen_name("judge_read_list") func judgeReadList() -> Swift.Int
@_silgen_name("judge_write_integer") func judgeWriteInteger(_ integer: Swift.Int64)
@_silgen_name("judge_write_real") func judgeWriteReal(_ real: Swift.Double)
@_silgen_name("judge_write_boolean") func judgeWriteBoolean(_ truth: Swift.Bool)
@_silgen_name("judge_write_string")
func judgeWriteString(_ bytes: UnsafePointer<UInt8>?, _ size: Swift.Int)
@_silgen_name("judge_open_list") func judgeOpenList()
@_silgen_name("judge_close_list") func judgeCloseList()

protocol JudgeValue {
  static func judgeRead() -> Self
  func judgeWrite()
}

extension Swift.Int: JudgeValue {
  static func judgeRead() -> Self { Self(judgeReadInteger()) }
  func judgeWrite() { judgeWriteInteger(Swift.Int64(self)) }
}

extension Swift.Int64: JudgeValue {
  static func judgeRead() -> Self { judgeReadInteger() }
  func judgeWrite() { judgeWriteInteger(self) }
}

extension Swift.Double: JudgeValue {
  static func judgeRead() -> Self { judgeReadReal() }
  func judgeWrite() { judgeWriteReal(self) }
}

extension Swift.Bool: JudgeValue {
  static func judgeRead() -> Self { judgeReadBoolean() }
  func judgeWrite() { judgeWriteBoolean(self) }
}

extension Swift.String: JudgeValue {
  static func judgeRead() -> Self {
    var size = 0
    let bytes = judgeReadString(&size)
    return Self(decoding: UnsafeBufferPointer(start: bytes, count: size), as: UTF8.self)
  }
  func judgeWrite() {
    var text = self
    text.withUTF8 { judgeWriteString($0.baseAddress, $0.count) }
  }
}

extension Swift.Array: JudgeValue where Element: JudgeValue {
  static func judgeRead() -> Self { (0..<judgeReadList()).map { _ in Element.judgeRead() } }
  func judgeWrite() {
    judgeOpenList()
    for item in self { item.judgeWrite() }
    judgeCloseList()
  }
}

/// Swift builds a type's metadata on first use. Done before the snapshot, it is not done again at
/// every call.
@inline(never) func judgeWarmUp() {
  @inline(never) func use(_ value: Any) { withExtendedLifetime(value) {} }
  let numbers = [Swift.Int](repeating: 0, count: CommandLine.arguments.count)
  use(numbers)
  use(numbers.map { [$0] })
  use(numbers.map { [[$0]] })
  use(numbers.map { $0 > 0 })
  use(numbers.map { [$0 > 0] })
  use(numbers.map { Swift.Double($0) })
  use(numbers.map { Swift.String($0) })
  use(Swift.Set(numbers))
  use(Swift.Dictionary(numbers.map { ($0, $0) }) { first, _ in first })
}
