// What `#iKeyboard` gives a shader in the VS Code extension. The keys are the browser's codes.
uniform sampler2D iKeyboard;
bool isKeyDown(int key) { return texelFetch(iKeyboard, ivec2(key, 0), 0).r > 0.5; }
bool isKeyPressed(int key) { return texelFetch(iKeyboard, ivec2(key, 1), 0).r > 0.5; }
bool isKeyToggled(int key) { return texelFetch(iKeyboard, ivec2(key, 2), 0).r > 0.5; }
bool isKeyReleased(int key) { return texelFetch(iKeyboard, ivec2(key, 3), 0).r > 0.5; }
const int Key_Backspace = 8, Key_Tab = 9, Key_Enter = 13, Key_Shift = 16, Key_Ctrl = 17;
const int Key_Alt = 18, Key_Pause = 19, Key_Caps = 20, Key_Escape = 27, Key_Space = 32;
const int Key_PageUp = 33, Key_PageDown = 34, Key_End = 35, Key_Home = 36, Key_LeftArrow = 37;
const int Key_UpArrow = 38, Key_RightArrow = 39, Key_DownArrow = 40, Key_Insert = 45;
const int Key_Delete = 46, Key_LeftWindow = 91, Key_RightWindows = 92, Key_Select = 93;
const int Key_NumpadMultiply = 106, Key_NumpadAdd = 107, Key_NumpadSubtract = 109;
const int Key_NumpadPeriod = 110, Key_NumpadDivide = 111, Key_NumLock = 144, Key_ScrollLock = 145;
const int Key_SemiColon = 186, Key_Equal = 187, Key_Comma = 188, Key_Dash = 189, Key_Period = 190;
const int Key_ForwardSlash = 191, Key_GraveAccent = 192, Key_OpenBracket = 219, Key_BackSlash = 220;
const int Key_CloseBraket = 221, Key_SingleQuote = 222;  // as the extension spells them
