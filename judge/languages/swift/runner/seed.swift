// This text comes before the user's file, whose top level may already hash.

// The site accepts files that use Foundation without importing it.
import Foundation

@_silgen_name("judge_setting") func judgeSetting(_ name: UnsafePointer<UInt8>) -> Swift.Int
@_silgen_name("dlsym")
func judgeFindSymbol(_ library: UnsafeRawPointer?, _ name: UnsafePointer<UInt8>)
  -> UnsafeMutablePointer<Swift.Int>?

/// Swift offers one fixed seed or a random one. The judge needs several that it can repeat.
func judgeSeedHashes() {
  let seed = judgeFindSymbol(nil, "_swift_stdlib_Hashing_parameters")
  seed?.pointee = Swift.max(0, judgeSetting("JUDGE_HASH_SEED"))
}

judgeSeedHashes()
