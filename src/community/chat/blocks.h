/* What other features need in order to keep apart two users of whom one has blocked the other. */
#pragma once

/* A condition on two users' ids, each an expression of SQL. */
#define SQL_BLOCKED(one, other)                                                      \
    "EXISTS (SELECT 1 FROM blocks WHERE (blocker = " one " AND blocked = " other ")" \
    " OR (blocker = " other " AND blocked = " one "))"
