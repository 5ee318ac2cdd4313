# The sample is a project of its own, which builds against an installed Pinwatch.
pinwatch_subdirectories(EXCEPT sample)

get_property(plugins GLOBAL PROPERTY PINWATCH_PLUGINS)
foreach(program pinwatch pinwatch-cli)
    if(plugins AND TARGET ${program})
        add_dependencies(${program} ${plugins})
    endif()
endforeach()
