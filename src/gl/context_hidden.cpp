#include "scree/gl/context.hpp"
#include "scree/gl/window.hpp"

namespace scree {

struct HeadlessContext::Surface {
  Window window{Size(1), Window::Showing::Hidden};
};

HeadlessContext::HeadlessContext() : surface_(std::make_unique<Surface>()) {}

HeadlessContext::~HeadlessContext() = default;

}  // namespace scree
