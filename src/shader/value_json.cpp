#include "scree/shader/value_json.hpp"

namespace scree {

Json valueJson(const Param& param, const Value& value) {
  if (param.type == ParamType::Float)
    return param.size > 1 ? arrayOf(value, param.size) : Json(value.x);
  if (param.type == ParamType::Int) {
    return param.size > 1 ? arrayOf(glm::ivec4(value), param.size)
                          : Json(static_cast<int>(value.x));
  }
  if (param.type == ParamType::Bool && param.size == 1) return value.x != 0;
  return param.print(value);
}

}  // namespace scree
