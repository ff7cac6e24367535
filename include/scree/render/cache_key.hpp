#pragma once

#include "scree/gl/pass.hpp"

namespace scree {

/// All that a cached result depends on. A cache is stale when its key differs from the wanted one.
class CacheKey {
public:
  /// Adds a pass's program and the uniforms that it really reads. So the sun, say, is in a bake's
  /// key only for a land that depends on the sun.
  CacheKey& add(const Pass& pass);
  CacheKey& add(const CacheKey& source);
  CacheKey& add(const Value& value);
  CacheKey& addHash(size_t hash);

  bool operator==(const CacheKey&) const = default;

private:
  std::vector<std::shared_ptr<Program>> programs_;
  std::vector<Value> values_;
};

}  // namespace scree
