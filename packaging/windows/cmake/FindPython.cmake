# Stands in for CMake's own module, which wants the interpreter and the headers to be of one platform.
# Here Cython runs on this machine's Python, and the extensions are built against the one in WINDOWS_PYTHON.

add_executable(Python::Interpreter IMPORTED)
set_target_properties(Python::Interpreter PROPERTIES IMPORTED_LOCATION ${Python_EXECUTABLE})

function(python_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 option "MODULE;WITH_SOABI" USE_SABI "")
  string(REPLACE "3." "" minor ${option_USE_SABI})
  math(EXPR limited_api "(3 << 24) | (${minor} << 16)" OUTPUT_FORMAT HEXADECIMAL)

  add_library(${name} MODULE ${option_UNPARSED_ARGUMENTS})
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX .pyd)
  target_include_directories(${name} SYSTEM PRIVATE ${WINDOWS_PYTHON}/include)
  # pyconfig.h defines MS_WIN64 only for Microsoft's compiler.
  target_compile_definitions(${name} PRIVATE MS_WIN64 Py_LIMITED_API=${limited_api})
  target_link_libraries(${name} PRIVATE ${WINDOWS_PYTHON}/python3.dll -static-libgcc)
endfunction()
