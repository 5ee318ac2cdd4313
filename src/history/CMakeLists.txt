pinwatch_library(history LINKS pinwatch_presentation Qt6::Sql)
