#include "fuzz.hpp"
#include "scree/scene/scene_file.hpp"

void scree::fuzz(const std::string& text) {
  Warnings warnings;
  const std::string saved = printScene(parseScene(text, "fuzz.scree", warnings));
  try {
    expect(printScene(parseScene(saved, "fuzz.scree", warnings)) == saved);
  } catch (const Error&) {
    expect(false);  // what Scree saves, it must open
  }
}
