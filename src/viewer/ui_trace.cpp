#include "scree/viewer/ui_trace.hpp"

#include <iostream>

#include "scree/base/json.hpp"
#include "scree/ui/widget_list.hpp"

namespace scree {

void UiTrace::print(int markers, bool resting) {
  if (!enabled_) return;
  Json widgets = Json::array();
  for (const auto& [name, low, high] : ui::shownWidgets())
    widgets.push_back(Json::array({name, low.x, low.y, high.x, high.y}));
  const Json trace = {{"markers", markers}, {"resting", resting}, {"widgets", widgets}};
  const std::string line = trace.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
  if (std::exchange(printed_, line) != line) std::cout << line << std::flush;
}

}  // namespace scree
