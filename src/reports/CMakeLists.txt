pinwatch_library(reports LINKS pinwatch_runner Qt6::Sql)
