#include "scree/render/cache_key.hpp"

namespace scree {

CacheKey& CacheKey::add(const Pass& pass) {
  programs_.push_back(pass.program);
  for (const Program::Input& input : pass.program->inputs()) {
    const auto found = pass.uniforms.find(input.name);
    if (found != pass.uniforms.end()) add(found->second);
  }
  return *this;
}

CacheKey& CacheKey::add(const CacheKey& source) {
  programs_.insert(programs_.end(), source.programs_.begin(), source.programs_.end());
  values_.insert(values_.end(), source.values_.begin(), source.values_.end());
  return *this;
}

CacheKey& CacheKey::add(const Value& value) {
  values_.push_back(value);
  return *this;
}

CacheKey& CacheKey::addHash(size_t hash) {
  return add(Value(hash >> 32, hash & 0xffffffff, 0, 0));  // a double holds either half exactly
}

}  // namespace scree
