#pragma once

#include "scree/base/json.hpp"
#include "scree/shader/param.hpp"

namespace scree {

/// A control's value in its natural JSON type. Its plainText() is what Param::parse() takes.
Json valueJson(const Param& param, const Value& value);

}  // namespace scree
