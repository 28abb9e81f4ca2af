cmake_minimum_required(VERSION 3.26...4.1)
project(msqt LANGUAGES C)

option(MSQT_CHECKED "Build with bounds checks, ASan and UBSan" OFF)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(SKBUILD_SABI_VERSION)
  set(stable_abi USE_SABI ${SKBUILD_SABI_VERSION})
endif()

# Cython resolves a cimport by folder, so the sources are staged under their package's name.
set(stage ${CMAKE_CURRENT_BINARY_DIR}/stage/msqt/_core)
file(GLOB kernels CONFIGURE_DEPENDS src/_core/*.pyx)
file(GLOB headers CONFIGURE_DEPENDS src/_core/*.pxd)
file(MAKE_DIRECTORY ${stage})
file(TOUCH ${stage}/__init__.py ${stage}/../__init__.py)
foreach(source IN LISTS kernels headers)
  configure_file(${source} ${stage}/ COPYONLY)
endforeach()

set(cython Python::Interpreter -m cython -3 -X wraparound=False -X cdivision=True -X auto_pickle=False)
if(NOT MSQT_CHECKED)
  list(APPEND cython -X boundscheck=False -X initializedcheck=False)
endif()

function(add_extension name)
  python_add_library(${name} MODULE ${name}.c WITH_SOABI ${stable_abi})
  if(MSQT_CHECKED)
    target_compile_options(${name} PRIVATE -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${name} PRIVATE -fsanitize=address,undefined)
  endif()
  install(TARGETS ${name} DESTINATION msqt/_core)
endfunction()

# One shared copy of the memoryview runtime, instead of one in every kernel.
add_custom_command(OUTPUT _runtime.c COMMAND ${cython} --generate-shared=_runtime.c VERBATIM)
add_extension(_runtime)

foreach(kernel IN LISTS kernels)
  cmake_path(GET kernel STEM name)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${cython} --shared=msqt._core._runtime ${stage}/${name}.pyx -o ${name}.c
    DEPENDS ${kernel} ${headers}
    VERBATIM)
  add_extension(${name})
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.po)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM language)
  add_custom_command(
    OUTPUT ${language}.mo
    COMMAND Python::Interpreter -m babel.messages.frontend --quiet compile -i ${catalogue} -o ${language}.mo
    DEPENDS ${catalogue}
    VERBATIM)
  add_custom_target(${language} ALL DEPENDS ${language}.mo)
  install(
    FILES ${CMAKE_CURRENT_BINARY_DIR}/${language}.mo
    DESTINATION msqt/resources/languages/${language}/LC_MESSAGES
    RENAME msqt.mo)
endforeach()
