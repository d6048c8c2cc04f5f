#include "builds/hash.hpp"

#include <xxhash.h>

#include <memory>

#include "os/files.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

std::string as_hex(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace

std::string hash_of(std::string_view bytes) {
  return as_hex(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string hash_of_parts(const std::vector<std::string>& parts) {
  std::string hashes;
  for (const auto& part : parts) hashes += hash_of(part);
  return hash_of(hashes);
}

std::string hash_of_file(const Path& path) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_128bits_reset(state.get());
  const auto take = [&](std::string_view piece) {
    XXH3_128bits_update(state.get(), piece.data(), piece.size());
  };
  return os::read_pieces(path, take) ? as_hex(XXH3_128bits_digest(state.get())) : "";
}

}  // namespace judge
