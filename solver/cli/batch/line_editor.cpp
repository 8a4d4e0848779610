#include "solver/cli/batch/line_editor.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <histedit.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cwchar>
#include <utility>

#include "common/cli/terminal.hpp"

namespace cubestar::cli {

struct LineEditor::Library {
  explicit Library(void* opened) : handle(opened) {
    constexpr int kLinesRemembered = 1000;
    HistEvent event;
    history(lines, &event, H_SETSIZE, kLinesRemembered);
    history(lines, &event, H_SETUNIQUE, 1);
    set(editor, EL_HIST, history, lines);
    set(editor, EL_EDITOR, "emacs");
    set(editor, EL_BIND, "^I", "ed-insert", nullptr);  // A tab parts a cube from its solution.
    set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    set(
        editor, EL_PROMPT, +[](EditLine*) { return current->prompt_.data(); });
    set(editor, EL_GETCFN, &readCharacter);
  }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  ~Library() {
    find<decltype(el_end)>("el_end")(editor);
    find<decltype(history_end)>("history_end")(lines);
    uselocale(localeBefore);
    if (locale != nullptr) freelocale(locale);
    static_cast<void>(std::fclose(input));
  }

  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(dlsym(handle, name));
  }

  /// The library's own reader could not be stopped.
  static int readCharacter(EditLine* /*editor*/, wchar_t* character) {
    std::mbstate_t state{};
    while (const std::optional<char> byte = current->readByte()) {
      const std::size_t result = std::mbrtowc(character, &*byte, 1, &state);
      if (result == static_cast<std::size_t>(-1)) *character = L'\uFFFD';
      if (result != static_cast<std::size_t>(-2)) return 1;
    }
    return 0;
  }

  // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): for the library's callbacks
  static inline thread_local LineEditor* current = nullptr;

  void* handle;
  // Input is UTF-8 whatever the user's locale is, and the library follows that of the thread.
  locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t localeBefore = uselocale(locale);
  std::FILE* input = fdopen(dup(current->descriptor_), "r");
  decltype(&el_set) set = find<decltype(el_set)>("el_set");
  decltype(&::history) history = find<decltype(::history)>("history");
  History* lines = find<decltype(history_init)>("history_init")();
  EditLine* editor = find<decltype(el_init)>("el_init")("cubestar", input, stderr, stderr);
};

LineEditor::LineEditor(int descriptor, std::stop_token stop)
    : descriptor_(descriptor), stop_(std::move(stop)) {
  if (!takesEscapeCodes(STDERR_FILENO)) return;
  Library::current = this;
  // Debian and the other systems number the same library differently.
  for (const char* name : {"libedit.so.2", "libedit.so.0"}) {
    void* const handle = library_ ? nullptr : dlopen(name, RTLD_NOW);
    if (handle != nullptr) library_ = std::make_unique<Library>(handle);
  }
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::readLine(std::string prompt) {
  prompt_ = std::move(prompt);
  std::string line;
  if (library_) {
    int count = 0;
    const char* const text = library_->find<decltype(el_gets)>("el_gets")(library_->editor, &count);
    if (text != nullptr) line = text;
  } else {
    fmt::print(stderr, "{}", prompt_);
    for (std::optional<char> byte; !line.ends_with('\n') && (byte = readByte());) line += *byte;
  }
  if (line.ends_with('\n')) return line.erase(line.size() - 1);
  fmt::print(stderr, "\n");
  return line.empty() || stop_.stop_requested() ? std::nullopt : std::optional(line);
}

void LineEditor::remember(const std::string& line) {
  HistEvent event;
  if (library_) library_->history(library_->lines, &event, H_ENTER, line.c_str());
}

std::optional<char> LineEditor::readByte() {
  while (!stop_.stop_requested()) {
    if (!hasInput(descriptor_, std::chrono::milliseconds(50))) continue;
    char byte = 0;
    return ::read(descriptor_, &byte, 1) == 1 ? std::optional(byte) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace cubestar::cli
