find_package(rapidcheck REQUIRED)
pinwatch_test(probes LINKS pinwatch_runner rapidcheck)
