# Writes OUTPUT, a source file that holds each of FILES under its folder and name, so that both programs
# carry their alphabets and words with them wherever they are copied.
set(arrays "")
set(table "")
foreach(file IN LISTS FILES)
    string(REGEX MATCH "[^/]+/[^/]+$" path "${file}")
    string(MAKE_C_IDENTIFIER "${path}" name)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "const char ${name}[] = {${bytes} 0};\n")
    string(APPEND table "        {\"${path}\", {${name}, sizeof ${name} - 1}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/resources.h\"
namespace {
${arrays}}
const guesswork::Resources& guesswork::resources() {
    static const Resources all{
${table}    };
    return all;
}
")
