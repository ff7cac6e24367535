#include "scree/palette/own_palettes.hpp"
#include "support/warnings.hpp"

namespace scree::test {
namespace {

const std::string kSeaColours = "#264653,#2a9d8f,#e9c46a,#f4a261";

}  // namespace

TEST_CASE("A line of palettes.txt is read as people type it") {
  for (const char* line :
       {"deep sea\t#264653,#2a9d8f,#e9c46a,#f4a261", "deep sea,#264653,#2a9d8f,#e9c46a,#f4a261,",
        "deep sea 264653-2a9d8f-e9c46a-f4a261", "deep sea - #264653 - #2a9d8f - #e9c46a - #f4a261",
        "  deep sea: 264653 2A9D8F E9C46A F4A261  # for the bay",
        R"("deep sea";"#264653";"#2a9d8f";"#e9c46a";"#f4a261" // from a sheet)",
        "deep sea = https://coolors.co/264653-2a9d8f-e9c46a-f4a261"}) {
    CAPTURE(line);
    const PaletteList list =
        palettesIn(fmt::format("# Mine\n\n// old #111,#222,#333,#444\n{}", line), "");
    CHECK(list.warnings.empty());
    REQUIRE(list.palettes.size() == 1);
    CHECK(list.palettes[0].name == "deep sea");
    CHECK(printPalette(list.palettes[0].colours) == kSeaColours);
  }
  CHECK(palettesIn("C# facade " + kSeaColours, "").palettes.at(0).name == "C# facade");
}

TEST_CASE_METHOD(Sandbox, "A bad line of palettes.txt is skipped with a warning, and never lost") {
  const std::string kept = "# Mine\n\nshort #111,#222\nsea\t" + kSeaColours + "\n";
  const Path file = put(configFolder() / "palettes.txt", kept);
  CHECK_THAT(warningsOf("list"), has("palettes.txt:3: skipped 'short #111,#222'"));
  CHECK(printPalette(parsePalette("sea")) == kSeaColours);
  CHECK_THROWS_WITH(parsePalette("short"), has("unknown palette") && has("palettes.txt:3"));
  savePalette("bay", parsePalette("sea"));
  CHECK(contents(file) == kept + "bay " + kSeaColours + "\n");
  savePalette("bay", std::nullopt);
  CHECK(contents(file) == kept);

  const std::string wide("\xFF\xFEs\0e\0", 6);
  put(file, wide);
  CHECK_THAT(warningsOf("list"), has("UTF-16"));
  CHECK_THROWS_WITH(savePalette("bay", parsePalette("jade")), has("UTF-16"));
  CHECK(contents(file) == wide);
}

}  // namespace scree::test
