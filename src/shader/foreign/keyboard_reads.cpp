#include <algorithm>

#include "project_forms.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

using TokenSpan = std::span<const Token>;

bool speaksOfKeys(std::string_view word) {
  return lowerCase(word).find("key") != std::string::npos;
}

bool isNumberWithin(TokenSpan tokens, double least, double most) {
  const std::optional<double> number =
      tokens.size() == 1 ? parseNumber(tokens[0].text) : std::nullopt;
  return number && *number >= least && *number <= most;
}

/// From Backspace to the quotation mark, in a browser's codes.
bool isKeyCode(TokenSpan tokens) {
  return isNumberWithin(tokens, 8, 222);
}

/// Those of the call whose name is the first token.
std::vector<TokenSpan> argumentsOf(TokenSpan call) {
  std::vector<TokenSpan> arguments;
  if (call.size() < 2 || call[1].text != "(") return arguments;
  for (size_t mark = 1; mark < call.size() && call[mark].text != ")";) {
    const size_t next = findOutside(call, mark + 1, {",", ")"});
    arguments.push_back(call.subspan(mark + 1, next - mark - 1));
    mark = next;
  }
  return arguments;
}

/// The keyboard has one channel, 256 columns and three rows. `function` is the one that makes this
/// call, whose first argument is the sampler.
bool isKeyboardRead(TokenSpan call, std::string_view function) {
  const std::vector<TokenSpan> arguments = argumentsOf(call);
  if (arguments.size() < 2 || arguments[1].empty()) return false;
  if (speaksOfKeys(call[0].text))
    return isKeyCode(arguments[1]) || lowerCase(arguments[1][0].text).starts_with("key");
  const size_t close = findOutside(call, 2, {")"});
  const bool takesRed = close + 2 < call.size() && call[close + 1].text == "." &&
                        (call[close + 2].text == "x" || call[close + 2].text == "r");
  const std::vector<TokenSpan> place = argumentsOf(arguments[1]);
  if (!takesRed || place.size() != 2) return false;
  const bool named =
      speaksOfKeys(function) || std::ranges::any_of(place[0], speaksOfKeys, &Token::text);
  if (call[0].text == "texelFetch") {
    return isNumberWithin(place[1], 0, 2) ? named || isKeyCode(place[0])
                                          : named && place[1].size() == 1;
  }
  const bool in256ths = place[0].size() > 2 && isNumberWithin(place[0].last(1), 255, 256);
  return isNumberWithin(place[1], 0, 1) ? named || in256ths : named && in256ths;
}

}  // namespace

bool readsAsKeyboard(const ShaderPass& pass, const std::string& sampler) {
  const std::vector<Token> tokens = tokenize(pass.code.text());
  bool isRead = false;
  for (size_t at = 2; at < tokens.size(); ++at) {
    if (tokens[at].text != sampler || tokens[at - 1].text == "sampler2D") continue;
    const auto after =
        std::ranges::upper_bound(pass.declarations, tokens[at].offset, {}, &Declaration::begin);
    const std::string function = after == pass.declarations.begin() ? "" : std::prev(after)->name;
    if (!isKeyboardRead(TokenSpan(tokens).subspan(at - 2), function)) return false;
    isRead = true;
  }
  return isRead;
}

}  // namespace scree
