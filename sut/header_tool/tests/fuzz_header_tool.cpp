// libFuzzer's entry: any bytes give generated code or a SourceError with a line. ci/fuzz runs it.
#include <cstdint>
#include <cstdlib>

#include "header_tool/emitter.h"
#include "header_tool/encoding.h"
#include "header_tool/parser.h"
#include "header_tool/preprocessor.h"
#include "header_tool/source_error.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace poolcheck::header_tool;
    try {
        Macros macros;
        const SourceText source = decode({reinterpret_cast<const char*>(data), size});
        const Header header = parse(preprocess(lex(source.text), macros).tokens);
        const HeaderInfo info{&header, "Fuzzed.h", "Fuzzed"};
        const ModuleInfo module{"Fuzzed"};
        emit_header(info, module);
        emit_definitions({info}, module);
    } catch (const SourceError& error) {
        if (error.line() < 1 || static_cast<std::size_t>(error.line()) > size + 1) {
            std::abort();
        }
    }
    return 0;
}
