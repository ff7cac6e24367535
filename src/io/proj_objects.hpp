#pragma once

#include <memory>

#include <proj.h>

/// What PROJ makes, freed in time.
namespace scree {

using ProjObject = std::unique_ptr<PJ, PJ* (*)(PJ*)>;
using ProjContext = std::unique_ptr<PJ_CONTEXT, PJ_CONTEXT* (*)(PJ_CONTEXT*)>;

inline ProjObject owned(PJ* object) {
  return {object, proj_destroy};
}

/// It prints nothing, since every result is checked.
inline ProjContext quietContext() {
  ProjContext context(proj_context_create(), proj_context_destroy);
  proj_log_func(context.get(), nullptr, [](void*, int, const char*) {});
  return context;
}

}  // namespace scree
