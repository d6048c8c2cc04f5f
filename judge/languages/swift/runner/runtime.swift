// What the judge adds to a Swift file, as far as it can be compiled once for all files. The wrapper
// declares these functions by their linker names, so no module ties them to one compiler's version.

@_silgen_name("judge_setting") func setting(_ name: UnsafePointer<UInt8>) -> Int
@_silgen_name("dlsym")
func findSymbol(_ library: UnsafeRawPointer?, _ name: UnsafePointer<UInt8>)
  -> UnsafeMutablePointer<Int>?
@_silgen_name("judge_read_integer") func readInteger() -> Int64
@_silgen_name("judge_read_real") func readReal() -> Double
@_silgen_name("judge_read_boolean") func readBoolean() -> Bool
@_silgen_name("judge_read_string")
func readString(_ size: UnsafeMutablePointer<Int>) -> UnsafePointer<UInt8>
@_silgen_name("judge_read_list") func readList() -> Int
@_silgen_name("judge_write_integer") func writeInteger(_ integer: Int64)
@_silgen_name("judge_write_real") func writeReal(_ real: Double)
@_silgen_name("judge_write_boolean") func writeBoolean(_ truth: Bool)
@_silgen_name("judge_write_string") func writeString(_ bytes: UnsafePointer<UInt8>?, _ size: Int)
@_silgen_name("judge_open_list") func openList()
@_silgen_name("judge_close_list") func closeList()

/// Swift offers one fixed seed or a random one. The judge needs several that it can repeat.
@_silgen_name("judge_seed_hashes") public func seedHashes() {
  let seed = findSymbol(nil, "_swift_stdlib_Hashing_parameters")
  seed?.pointee = max(0, setting("JUDGE_HASH_SEED"))
}

/// Swift builds a type's metadata on first use. Done before the snapshot, it is not done again at
/// every call.
@_silgen_name("judge_warm_up") public func warmUp() {
  guard let isolation = CommandLine.unsafeArgv[1], String(cString: isolation) == "restore" else {
    return
  }
  @inline(never) func use(_ value: Any) { withExtendedLifetime(value) {} }
  let numbers = [Int](repeating: 0, count: CommandLine.arguments.count)
  use(numbers)
  use(numbers.map { [$0] })
  use(numbers.map { [[$0]] })
  use(numbers.map { $0 > 0 })
  use(numbers.map { [$0 > 0] })
  use(numbers.map { Double($0) })
  use(numbers.map { String($0) })
  use(Set(numbers))
  use(Dictionary(numbers.map { ($0, $0) }) { first, _ in first })
}

protocol Value {
  static func read() -> Self
  func write()
}

extension Int: Value {
  static func read() -> Self { Self(readInteger()) }
  func write() { writeInteger(Int64(self)) }
}

extension Int64: Value {
  static func read() -> Self { readInteger() }
  func write() { writeInteger(self) }
}

extension Double: Value {
  static func read() -> Self { readReal() }
  func write() { writeReal(self) }
}

extension Bool: Value {
  static func read() -> Self { readBoolean() }
  func write() { writeBoolean(self) }
}

extension String: Value {
  static func read() -> Self {
    var size = 0
    let bytes = readString(&size)
    return Self(decoding: UnsafeBufferPointer(start: bytes, count: size), as: UTF8.self)
  }
  func write() {
    var text = self
    text.withUTF8 { writeString($0.baseAddress, $0.count) }
  }
}

extension Array: Value where Element: Value {
  @inline(never) static func read() -> Self {
    let count = readList()
    return Self(unsafeUninitializedCapacity: count) { items, filled in
      for i in 0..<count { (items.baseAddress! + i).initialize(to: .read()) }
      filled = count
    }
  }
  @inline(never) func write() {
    openList()
    for item in self { item.write() }
    closeList()
  }
}

// A reader and a writer for each type that a signature can have, named by its scalar and its depth.

@_silgen_name("judge_read_Int_0") public func read() -> Int { .read() }
@_silgen_name("judge_read_Int_1") public func read() -> [Int] { .read() }
@_silgen_name("judge_read_Int_2") public func read() -> [[Int]] { .read() }
@_silgen_name("judge_read_Int_3") public func read() -> [[[Int]]] { .read() }
@_silgen_name("judge_write_Int_0") public func write(_ value: Int) { value.write() }
@_silgen_name("judge_write_Int_1") public func write(_ value: [Int]) { value.write() }
@_silgen_name("judge_write_Int_2") public func write(_ value: [[Int]]) { value.write() }
@_silgen_name("judge_write_Int_3") public func write(_ value: [[[Int]]]) { value.write() }

@_silgen_name("judge_read_Int64_0") public func read() -> Int64 { .read() }
@_silgen_name("judge_read_Int64_1") public func read() -> [Int64] { .read() }
@_silgen_name("judge_read_Int64_2") public func read() -> [[Int64]] { .read() }
@_silgen_name("judge_read_Int64_3") public func read() -> [[[Int64]]] { .read() }
@_silgen_name("judge_write_Int64_0") public func write(_ value: Int64) { value.write() }
@_silgen_name("judge_write_Int64_1") public func write(_ value: [Int64]) { value.write() }
@_silgen_name("judge_write_Int64_2") public func write(_ value: [[Int64]]) { value.write() }
@_silgen_name("judge_write_Int64_3") public func write(_ value: [[[Int64]]]) { value.write() }

@_silgen_name("judge_read_Double_0") public func read() -> Double { .read() }
@_silgen_name("judge_read_Double_1") public func read() -> [Double] { .read() }
@_silgen_name("judge_read_Double_2") public func read() -> [[Double]] { .read() }
@_silgen_name("judge_read_Double_3") public func read() -> [[[Double]]] { .read() }
@_silgen_name("judge_write_Double_0") public func write(_ value: Double) { value.write() }
@_silgen_name("judge_write_Double_1") public func write(_ value: [Double]) { value.write() }
@_silgen_name("judge_write_Double_2") public func write(_ value: [[Double]]) { value.write() }
@_silgen_name("judge_write_Double_3") public func write(_ value: [[[Double]]]) { value.write() }

@_silgen_name("judge_read_Bool_0") public func read() -> Bool { .read() }
@_silgen_name("judge_read_Bool_1") public func read() -> [Bool] { .read() }
@_silgen_name("judge_read_Bool_2") public func read() -> [[Bool]] { .read() }
@_silgen_name("judge_read_Bool_3") public func read() -> [[[Bool]]] { .read() }
@_silgen_name("judge_write_Bool_0") public func write(_ value: Bool) { value.write() }
@_silgen_name("judge_write_Bool_1") public func write(_ value: [Bool]) { value.write() }
@_silgen_name("judge_write_Bool_2") public func write(_ value: [[Bool]]) { value.write() }
@_silgen_name("judge_write_Bool_3") public func write(_ value: [[[Bool]]]) { value.write() }

@_silgen_name("judge_read_String_0") public func read() -> String { .read() }
@_silgen_name("judge_read_String_1") public func read() -> [String] { .read() }
@_silgen_name("judge_read_String_2") public func read() -> [[String]] { .read() }
@_silgen_name("judge_read_String_3") public func read() -> [[[String]]] { .read() }
@_silgen_name("judge_write_String_0") public func write(_ value: String) { value.write() }
@_silgen_name("judge_write_String_1") public func write(_ value: [String]) { value.write() }
@_silgen_name("judge_write_String_2") public func write(_ value: [[String]]) { value.write() }
@_silgen_name("judge_write_String_3") public func write(_ value: [[[String]]]) { value.write() }
