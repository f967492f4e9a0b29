/* Written by scripts/generate-protocol from web/src/protocol. Do not edit. */
// clang-format off
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An optional field that is missing or null is ABSENT, NULL, false or empty. */
enum { ABSENT = -1 };

typedef enum {
    REQUEST_PING,
    REQUEST_CANCEL,
    REQUEST_CREATE,
    REQUEST_JOIN,
    REQUEST_SIT,
    REQUEST_LEAVE,
    REQUEST_LIST,
    REQUEST_PEEK,
    REQUEST_MOVE,
    REQUEST_VIEW,
    REQUEST_LOOK,
    REQUEST_HINT,
    REQUEST_CLAIM,
    REQUEST_RELEASE,
    REQUEST_READY,
    REQUEST_OFFER,
    REQUEST_ANSWER,
    REQUEST_RESIGN,
    REQUEST_ABORT,
    REQUEST_CLAIM_WIN,
    REQUEST_CLOSE,
    REQUEST_REPLACE,
    REQUEST_REMATCH,
    REQUEST_RECORD,
    REQUEST_TILES,
    REQUEST_UPLOAD,
    REQUEST_INDEX,
    REQUEST_POSITION,
    REQUEST_ARRANGE,
    REQUEST_ANALYSE,
    REQUEST_ANALYSIS,
    REQUEST_ANALYSES,
    REQUEST_VISIT,
    REQUEST_EXPORT,
    REQUEST_BRANCH,
    REQUEST_COMMENT,
    REQUEST_GLYPH,
    REQUEST_NAME_ANALYSIS,
    REQUEST_DELETE_ANALYSIS,
    REQUEST_PROMOTE,
    REQUEST_PRUNE,
    REQUEST_EVALUATE,
    REQUEST_JUDGE,
    REQUEST_REVIEW,
    REQUEST_SOLVE,
    REQUEST_EXPLORE,
    REQUEST_RECORDS,
    REQUEST_PUZZLE,
    REQUEST_ATTEMPT,
    REQUEST_DAILY,
    REQUEST_HAND,
    REQUEST_COMB,
    REQUEST_ME,
    REQUEST_REGISTER,
    REQUEST_LOGIN,
    REQUEST_RECOVER,
    REQUEST_CHANGE_PASSWORD,
    REQUEST_MAKE_LINK,
    REQUEST_USE_LINK,
    REQUEST_MAKE_TOKEN,
    REQUEST_SESSIONS,
    REQUEST_END_SESSION,
    REQUEST_LOGOUT,
    REQUEST_ERASE,
    REQUEST_DOWNLOAD,
    REQUEST_MY_TABLES,
    REQUEST_HIDE_TABLE,
    REQUEST_MY_ANALYSES,
    REQUEST_ADOPT,
    REQUEST_PROGRESS,
    REQUEST_KEEP_PROGRESS,
    REQUEST_USER,
    REQUEST_USER_HISTORY,
    REQUEST_USER_RIVALS,
    REQUEST_USER_GAMES,
    REQUEST_USER_RECORDS,
    REQUEST_LEADERBOARD,
    REQUEST_TABLE_RATINGS,
    REQUEST_LOBBY,
    REQUEST_LEAVE_LOBBY,
    REQUEST_SEEK,
    REQUEST_UNSEEK,
    REQUEST_CHALLENGE,
    REQUEST_CHALLENGES,
    REQUEST_ACCEPT_CHALLENGE,
    REQUEST_DECLINE_CHALLENGE,
    REQUEST_CREATE_TOURNAMENT,
    REQUEST_TOURNAMENTS,
    REQUEST_TOURNAMENT,
    REQUEST_UNFOLLOW_TOURNAMENT,
    REQUEST_TOURNAMENT_LOG,
    REQUEST_TOURNAMENT_GAMES,
    REQUEST_TOURNAMENT_STANDINGS,
    REQUEST_JOIN_TOURNAMENT,
    REQUEST_LEAVE_TOURNAMENT,
    REQUEST_REPORT_RESULT,
    REQUEST_USE_SEAT_LINK,
    REQUEST_CHANGE_TOURNAMENT,
    REQUEST_DELETE_TOURNAMENT,
    REQUEST_START_ROUND,
    REQUEST_DISCARD_ROUND,
    REQUEST_FINISH_TOURNAMENT,
    REQUEST_ADD_PLAYERS,
    REQUEST_MANAGE_PLAYER,
    REQUEST_MAKE_SEAT_LINK,
    REQUEST_SWAP_PLAYERS,
    REQUEST_FILL_SEAT,
    REQUEST_SET_BOARD,
    REQUEST_FORFEIT_PLAYER,
    REQUEST_ADD_TIME,
    REQUEST_SET_RESULT,
    REQUEST_CHAT,
    REQUEST_SAY,
    REQUEST_ALLOW_CHAT,
    REQUEST_BLOCK,
    REQUEST_BLOCKS,
    REQUEST_UNBLOCK,
    REQUEST_REPORT,
    REQUEST_TURNS,
    REQUEST_PUSH_KEY,
    REQUEST_PUSH_SUBSCRIBE,
    REQUEST_PUSH_UNSUBSCRIBE,
    REQUEST_TYPES
} RequestType;

typedef struct { const char *bytes; size_t size; } Binary;
typedef struct { const char *key, *value; } TextPair;
typedef struct { int count; TextPair *items; } TextMap;

/* Ends a task, if it is still going. */
typedef struct {
    int64_t request; /* its `id` */
} CancelRequest;

/* Who takes a place: someone on this device, a friend yet to come, or a bot, which sits alone. */
typedef struct {
    const char *kind; /* here, friend, bot */
    const char *name; /* optional; cut short at 24 characters */
    int level; /* optional; 1 to 5; the bot's */
    int rating; /* optional; 0 to 100,000; the bot's, on its game's `ladder`, in place of a level */
} PlayerSetupField;

typedef struct { int count; PlayerSetupField *items; } PlayerSetupList;

typedef struct { int count; PlayerSetupList *items; } PlayerSetupListList;

/* Each seat's time, for the game or for each turn. */
typedef struct {
    int initial; /* optional; 1,000 to 10,800,000 */
    int increment; /* optional; 0 to 180,000; for each move */
    int days; /* optional; 1 to 14; for each turn */
} ClockField;

/* A position in an analysis: the one after a node. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
} PlaceField;

/* Makes a table, of a `game` or `from` an analysis. */
typedef struct {
    const char *game; /* optional */
    TextMap options; /* optional; the game's options */
    PlayerSetupListList seats; /* 1 to 4; for each seat, one player or a team */
    ClockField *clock; /* optional; games without turns take none */
    int pause; /* 2000 by default; 0 to 10,000; after each tile of One Big Honeycomb */
    bool stand_ins; /* optional; a bot may be given the seat of a player who is away */
    PlaceField *from; /* optional; play goes on from there, in that game and with its options */
} CreateRequest;

/* Follows a table, in place of any other. */
typedef struct {
    const char *table; /* its id */
    const char *token; /* optional; without one, in the user's own seats, or else as a spectator */
} JoinRequest;

/* Takes an open place at the joined table. Sending it again is harmless. */
typedef struct {
    const char *invite;
    const char *name; /* optional; cut short at 24 characters */
    int seat; /* optional; 0 to 3; by default the invitation's, or the first that is open */
    const char *token; /* optional; 22 to 64 bytes; a random one of the client's own, so that a lost answer cannot lose the seat */
} SitRequest;

typedef struct { int count; const char **items; } TextList;

/* Sums up each of these tables that exists. */
typedef struct {
    TextList tables; /* up to 100; their ids */
} ListRequest;

/* Shows a table's position as a spectator sees it, without joining. */
typedef struct {
    const char *table; /* its id */
    const char *token; /* optional */
} PeekRequest;

/* Plays a move, and is answered once that is on disk. */
typedef struct {
    int seat; /* 0 to 3; one of this device's */
    const char *move; /* as a record writes it */
    TextList then; /* optional; up to 3; more moves of that seat, played with it or not at all */
    const char *key; /* optional; up to 40 bytes; a key that the table has seen is not played twice */
    int ply; /* optional; 0 to 100,000; it is `stale` unless the game has exactly this many plies */
} MoveRequest;

/* On a device with several seats, says whose hand and moves are sent. */
typedef struct {
    int seat; /* optional; 0 to 3; one of this device's */
} ViewRequest;

/* Shows an earlier position. */
typedef struct {
    int ply; /* 0 to 100,000; after this many plies */
} LookRequest;

/* Suggests a move, if no opponent is on another device. */
typedef struct {
    int seat; /* 0 to 3; one of this device's */
} HintRequest;

/* Shouts for a steal or an extra tile. */
typedef struct {
    int seat; /* 0 to 3; one of this device's */
} ClaimRequest;

/* Takes the shout back. */
typedef struct {
    int seat; /* 0 to 3; one of this device's */
} ReleaseRequest;

/* Asks the others. A take-back is done at once if they are bots. */
typedef struct {
    int seat; /* 0 to 3; one of this device's */
    const char *kind; /* takeback, draw */
} OfferRequest;

/* Answers an offer, or withdraws one's own. */
typedef struct {
    bool accept;
    const char *kind; /* optional; takeback, draw; by default, that of the state's `offer` */
} AnswerRequest;

/* Gives the game up. */
typedef struct {
    int seat; /* 0 to 3; one of this device's */
} ResignRequest;

/* Starts without a teammate who never came. */
typedef struct {
    int seat; /* 0 to 3; the team's */
} CloseRequest;

/* Gives a bot a `replaceable` seat: an open one, or an absent player's until they return. */
typedef struct {
    int seat; /* 0 to 3 */
    int level; /* optional; 1 to 5; the bot's */
    int rating; /* optional; 0 to 100,000; the bot's, on its game's `ladder`, in place of a level */
} ReplaceRequest;

/* Reads a tile file. */
typedef struct {
    Binary data; /* the file */
    const char *encoding; /* optional; up to 40 bytes; the file's encoding, such as `windows-1251`, if it is not Unicode */
} TilesRequest;

/* Sends the next piece of a file of games, which lasts as long as the connection. */
typedef struct {
    int offset; /* 0 to 2,147,483,647; 0 begins another file */
    Binary data; /* up to 45,000 bytes */
    const char *encoding; /* optional; up to 40 bytes; the file's encoding, such as `windows-1251`, if it is not Unicode */
} UploadRequest;

/* Plays a line, and stores nothing. */
typedef struct {
    const char *game;
    int seats; /* 1 to 4; how many */
    TextMap options; /* optional; the game's options */
    TextList plies; /* optional; as a record writes them, the bag's included */
    int viewer; /* optional; 0 to 3; whose view and moves are given */
} PositionRequest;

/* A piece in the position editor. */
typedef struct {
    const char *piece; /* without a copy's number, as `wA` */
    int x; /* -1,000 to 1,000; as in the game's view */
    int y; /* -1,000 to 1,000; as in the game's view */
    bool moved_last; /* optional */
} LaidPieceField;

typedef struct { int count; LaidPieceField *items; } LaidPieceList;

/* Checks pieces that were set out by hand, and writes their position. It stores nothing. */
typedef struct {
    const char *game;
    int seats; /* 1 to 4; how many */
    TextMap options; /* optional; the game's options */
    int seat; /* 0 to 3; to move */
    LaidPieceList pieces; /* up to 60; each lies on the earlier ones in its place */
} ArrangeRequest;

/* Stores a new analysis, from an `index`, a `table`, an `analysis` or a `game`. */
typedef struct {
    int index; /* optional; 0 to 99,999; that game of the uploaded file */
    const char *table; /* optional; that table's game */
    const char *token; /* optional; ignored */
    const char *analysis; /* optional; a copy of that one */
    const char *game; /* optional; that line, and then any deal or draw that is due */
    int seats; /* optional; 1 to 4; how many */
    TextMap options; /* optional; the game's options */
    TextList plies; /* optional; as a record writes them, the bag's included */
} AnalyseRequest;

/* Gives the whole of an analysis. */
typedef struct {
    const char *analysis; /* its id */
    const char *token; /* optional */
} AnalysisRequest;

/* Sums up each of these analyses that exists. */
typedef struct {
    TextList analyses; /* up to 100; their ids */
} AnalysesRequest;

/* Gives the position after a node. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    int viewer; /* optional; 0 to 3; whose view and moves are given */
    TextList plies; /* optional; up to 100; played after the node, and not stored */
} VisitRequest;

/* Gives an analysis as a record. */
typedef struct {
    const char *analysis; /* its id */
    bool annotated; /* optional; with the stored review's verdicts and better moves */
    bool main_line; /* optional; as `convert --main-line` writes it, for Mzinga and hivegame.com */
} ExportRequest;

/* Plays a move after a node, and the draws that follow, unless they are there. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    const char *token; /* optional; without it, the edit is `read-only` */
    int seat; /* 0 to 3 */
    const char *move; /* as a record writes it */
    TextList draws; /* optional; the bag's first plies after it, to repeat an edit of another copy */
} BranchRequest;

/* Replaces a node's comments. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    const char *token; /* optional; without it, the edit is `read-only` */
    const char *comment; /* up to 5,000 characters; a blank one removes them */
} CommentRequest;

/* Sets the sign after a move. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    const char *token; /* optional; without it, the edit is `read-only` */
    int glyph; /* 0 to 255; 1 to 6 are ! ? !! ?? !? ?!, and 0 is none */
} GlyphRequest;

/* Names an analysis, or puts it in a group. */
typedef struct {
    const char *analysis; /* its id */
    const char *token; /* optional; without it, the edit is `read-only` */
    const char *name; /* optional; up to 400 bytes; a blank one removes it */
    const char *group; /* optional; up to 400 bytes; likewise */
} NameAnalysisRequest;

/* Deletes an analysis for good, and gives back the quota that it took. */
typedef struct {
    const char *analysis; /* its id */
    const char *token; /* optional; without it, the edit is `read-only` */
} DeleteAnalysisRequest;

/* Makes the line through a node the main line. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    const char *token; /* optional; without it, the edit is `read-only` */
} PromoteRequest;

/* Removes a node and all that follows it. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    const char *token; /* optional; without it, the edit is `read-only` */
} PruneRequest;

/* Deepens for 20 seconds, or until nothing could change. Each new answer is a `progress`. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    int seat; /* optional; 0 to 3; by default the one on turn */
    int lines; /* optional; 1 to 5; how many of the best moves; 3 by default */
    bool deeper; /* optional; for 2 minutes on a server, and in a browser until it is cancelled */
} EvaluateRequest;

/* Judges any legal move, after a node or a line, as a review would. It stores nothing. */
typedef struct {
    const char *analysis; /* optional; its id */
    const char *node; /* optional; a node's id */
    int seat; /* 0 to 3 */
    const char *move; /* as a record writes it */
    const char *game; /* optional */
    int seats; /* optional; 1 to 4; how many */
    TextMap options; /* optional; the game's options */
    TextList plies; /* optional; as a record writes them, the bag's included */
} JudgeRequest;

/* Reviews the main line, and stores that. */
typedef struct {
    const char *analysis; /* its id */
} ReviewRequest;

/* In the race and the puzzle, finds the best comb of a seat's tiles in up to 3 seconds. It takes the round that is under way at the node, or that the node ends. */
typedef struct {
    const char *analysis; /* its id */
    const char *node; /* a node's id */
    int seat; /* 0 to 3 */
} SolveRequest;

/* Gives the moves played from a position in this server's rated games. */
typedef struct {
    const char *game;
    int seats; /* 1 to 4; how many */
    TextMap options; /* optional; the game's options */
    TextList plies; /* optional; as a record writes them, the bag's included */
    const char *player; /* optional; up to 200 bytes; only this user's games */
    int seat; /* optional; 0 to 1; with `player`: only those in this seat */
    int examples; /* 10 by default; 0 to 200; how many games to list */
    TextList prefer; /* optional; up to 100; of moves that lead to the same position, these are given */
} ExploreRequest;

/* Gives the records of those of some tables whose games are over. */
typedef struct {
    TextList tables; /* up to 10; their ids */
} RecordsRequest;

/* Gives a puzzle by its id, chooses one near a `level`, or checks one of your own. */
typedef struct {
    const char *puzzle; /* optional; a puzzle's id */
    int level; /* optional; 0 to 10,000 */
    const char *theme; /* optional; beetle, pillbug, ladybug, mosquito, grasshopper, spider, pin, placement, quiet */
    TextList seen; /* optional; the ids to avoid */
    const char *position; /* optional; a GameString, as `waggle puzzles` writes it */
    TextList solution; /* optional; it must be legal, and win in 1, 3, 5 or 7 plies */
} PuzzleRequest;

/* Tries a move in a puzzle. */
typedef struct {
    const char *puzzle; /* optional; a puzzle's id */
    TextList plies; /* optional; those played since the start */
    const char *move; /* as a record writes it */
    const char *position; /* optional; a GameString, as `waggle puzzles` writes it */
    int length; /* optional; 1 to 4; in the winner's moves */
} AttemptRequest;

/* Gives a day's hand of Honeycombs. */
typedef struct {
    int day; /* 0 to 1,000,000; counted from 1 January 1970, in UTC */
    TextList plies; /* optional; the lays and lifts so far */
} HandRequest;

/* Gives the solver's comb for a day's hand, the same each time. */
typedef struct {
    int day; /* 0 to 1,000,000; counted from 1 January 1970, in UTC */
} CombRequest;

/* Makes an account, which keeps all that the guest had, and sets its cookie. HTTP only. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    const char *password; /* up to 1,000 bytes; at least 8 characters */
    const char *invitation; /* optional; from the host, where registration is by invitation */
    bool bot; /* optional; the account is a program's, for good */
} RegisterRequest;

/* Sets the cookie of a new session. All that the guest had joins the account. HTTP only. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    const char *password; /* up to 1,000 bytes */
} LoginRequest;

/* Sets a password by the recovery code, ends all sessions, and signs in. HTTP only. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    const char *recovery; /* up to 200 bytes */
    const char *new_password; /* up to 1,000 bytes; at least 8 characters */
} RecoverRequest;

/* Sets a password, ends all sessions, and signs in again. HTTP only. */
typedef struct {
    const char *password; /* up to 1,000 bytes */
    const char *new_password; /* up to 1,000 bytes; at least 8 characters */
} ChangePasswordRequest;

/* Signs in by such a link. All that the guest had goes along. HTTP only. */
typedef struct {
    const char *link; /* up to 64 bytes */
    bool peek; /* optional; only say whose it is */
} UseLinkRequest;

/* Signs a device out. */
typedef struct {
    const char *session; /* up to 64 bytes; its id */
} EndSessionRequest;

/* Erases the user, who resigns any unfinished games. HTTP only. */
typedef struct {
    const char *password; /* optional; up to 1,000 bytes; a guest has none */
} EraseRequest;

/* Sums up the tables at which the user has sat. */
typedef struct {
    int page; /* 0 by default; 0 to 10,000; of 200, the latest first */
} MyTablesRequest;

/* Leaves a table out of that list. The user keeps their seat. */
typedef struct {
    const char *table; /* up to 64 bytes; its id */
} HideTableRequest;

/* Sums up the user's analyses. */
typedef struct {
    int page; /* 0 by default; 0 to 10,000; of 200, the latest first */
} MyAnalysesRequest;

/* A table or an analysis, and a token for it. */
typedef struct {
    const char *of; /* up to 64 bytes; its id */
    const char *token; /* up to 64 bytes */
} HoldingField;

typedef struct { int count; HoldingField *items; } HoldingList;

/* Gives the user the seats and analyses that these tokens hold, unless a user has them. */
typedef struct {
    HoldingList tables; /* optional; up to 100 */
    HoldingList analyses; /* optional; up to 100 */
} AdoptRequest;

/* Sets one key of that. */
typedef struct {
    const char *key; /* up to 64 bytes */
    const char *value; /* up to 50,000 bytes */
} KeepProgressRequest;

/* Gives a user's ratings, in the games that they have played for one. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
} UserRequest;

/* Gives a rating after each game, or after 200 that are evenly spread and the latest. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    const char *game;
} UserHistoryRequest;

/* Gives the results of public games against each account, the most met first, 20 a page. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    int skip; /* 0 by default; 0 to 1,000,000 */
} UserRivalsRequest;

/* Lists a user's finished public games, the latest first, 20 a page. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    const char *game; /* optional */
    const char *result; /* optional; win, draw, loss; a win is first place alone, and a draw shares it */
    const char *kind; /* optional; rated, unrated */
    const char *rival; /* optional; up to 200 bytes; a user's */
    const char *after; /* optional; up to 100 bytes; the `next` of the page before */
} UserGamesRequest;

/* Gives the same page as records. */
typedef struct {
    const char *name; /* up to 200 bytes; a user's */
    const char *game; /* optional */
    const char *result; /* optional; win, draw, loss; a win is first place alone, and a draw shares it */
    const char *kind; /* optional; rated, unrated */
    const char *rival; /* optional; up to 200 bytes; a user's */
    const char *after; /* optional; up to 100 bytes; the `next` of the page before */
} UserRecordsRequest;

/* Lists the best 100 ratings in a game that are not provisional. */
typedef struct {
    const char *game;
} LeaderboardRequest;

/* Gives the ratings at a rated table, and once it is over, how they changed. */
typedef struct {
    const char *table; /* its id */
} TableRatingsRequest;

/* Waits for a rival who wants the same game, until `paired`, `unseek` or the socket's end. It takes the place of the user's last. */
typedef struct {
    const char *game; /* one with rivals */
    TextMap options; /* optional; the game's options */
    ClockField *clock; /* optional; games without turns take none */
    bool rated; /* optional; needs an account */
    const char *name; /* optional; a guest's, cut short at 24 characters */
} SeekRequest;

/* Offers a game to anybody, or to one user. Each player gets `paired` once it is full. */
typedef struct {
    const char *game; /* one with rivals */
    TextMap options; /* optional; the game's options */
    ClockField *clock; /* optional; games without turns take none */
    bool rated; /* optional; needs an account */
    const char *name; /* optional; a guest's, cut short at 24 characters */
    int seats; /* 2 by default; 2 to 4; 2 with `to` */
    const char *to; /* optional; up to 200 bytes; a user's name */
} ChallengeRequest;

/* Takes a place in a challenge. */
typedef struct {
    const char *challenge; /* up to 64 bytes; its id */
    const char *name; /* optional; a guest's, cut short at 24 characters */
} AcceptChallengeRequest;

/* Declines a challenge, withdraws one's own, or gives a place in one up. */
typedef struct {
    const char *challenge; /* up to 64 bytes; its id */
} DeclineChallengeRequest;

/* Makes a tournament, whose organiser the user is. To play too, they join it. */
typedef struct {
    const char *name; /* up to 1,000 bytes; cut short at 60 characters */
    int rounds; /* optional; 1 to 100; of a Swiss; by default log2 of the players, and at least 3. Others ignore it. */
    int minutes; /* 60 by default; 1 to 1,440; for which an arena pairs */
    int64_t starts_at; /* optional; when the first round starts by itself, since 1970 */
    int gap; /* optional; 0 to 604,800; seconds from a round's last result until the next starts itself */
    bool guests; /* optional; people with no account may join */
    bool screened; /* optional; every latecomer waits to be admitted */
    bool listed; /* optional; anybody may find it in `tournaments` */
    bool real; /* optional; new boards are played with real tiles */
    int bot; /* 0 by default; 0 to 100,000; the level or the rating of a bot that meets the odd player of a Swiss, or 0 for a bye */
    const char *game; /* one with rivals */
    const char *format; /* swiss, round-robin, arena */
    int seats; /* 2 by default; 2 to 4; 2 in a round robin */
    TextMap options; /* optional; the game's options */
    ClockField *clock; /* optional; games without turns take none */
    bool twice; /* optional; in a round robin, all meet twice */
    const char *pace; /* optional; rounds, league; of a round robin. A league starts all its games at once; it is the default with a clock by days, and takes no other. */
} CreateTournamentRequest;

/* Gives a tournament to anybody. A socket then gets `tournamentChanged`, for this one and no other. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
} TournamentRequest;

/* Gives 200 lines of the log, the latest first. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int before; /* optional; 1 to 1,000,000; an `act` */
} TournamentLogRequest;

/* Gives the finished games that were played here, as PGN. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
} TournamentGamesRequest;

/* Gives the standings as CSV. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
} TournamentStandingsRequest;

/* Joins, or comes back after a pause or a withdrawal. Sending it again is harmless. Each game then comes as `paired`, but in a league. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    const char *name; /* optional; a guest's, cut short at 24 characters */
} JoinTournamentRequest;

/* Withdraws the user. A game under way goes on. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    bool pause; /* optional; only for a while */
} LeaveTournamentRequest;

typedef struct { int count; int *items; } IntList;

/* Enters the result of one's own real board, in place of any other report. It counts once all its players have sent the same. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int board; /* 1 to 1,000,000; a board's number in the tournament */
    IntList ranks; /* 2 to 4; one a seat: 1 is best, equals share a number, and 0 scores nothing. So [1,2] is a win for the first seat, [1,1] a draw, and [0,0] void. */
} ReportResultRequest;

/* Moves a player's place, and any game under way, to this user. The organiser and other players may not. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    const char *key; /* up to 64 bytes; from `makeSeatLink` */
} UseSeatLinkRequest;

/* For the organiser, like all that follow. Sets all these: one that is left out gets its default, but for the `rounds` of a Swiss under way. More `rounds` reopen a finished Swiss. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    const char *name; /* up to 1,000 bytes; cut short at 60 characters */
    int rounds; /* optional; 1 to 100; of a Swiss; by default log2 of the players, and at least 3. Others ignore it. */
    int minutes; /* 60 by default; 1 to 1,440; for which an arena pairs */
    int64_t starts_at; /* optional; when the first round starts by itself, since 1970 */
    int gap; /* optional; 0 to 604,800; seconds from a round's last result until the next starts itself */
    bool guests; /* optional; people with no account may join */
    bool screened; /* optional; every latecomer waits to be admitted */
    bool listed; /* optional; anybody may find it in `tournaments` */
    bool real; /* optional; new boards are played with real tiles */
    int bot; /* 0 by default; 0 to 100,000; the level or the rating of a bot that meets the odd player of a Swiss, or 0 for a bye */
} ChangeTournamentRequest;

/* Deletes a tournament that is still open. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
} DeleteTournamentRequest;

/* Pairs and starts the next round, or starts its draft; or starts a league or an arena, which then pairs by itself. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    bool draft; /* optional; only pair it, to be looked over; not in an arena or a league */
    int round; /* optional; 1 to 1,000,000; it is `already-paired` unless this is the one */
} StartRoundRequest;

/* Drops the draft, so that the round can be paired afresh. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
} DiscardRoundRequest;

/* Finishes it early. Games under way still count. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
} FinishTournamentRequest;

/* Adds players who have no device: all of them, or none. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    const char *names; /* as typed or pasted: one a line, or one line with commas between */
} AddPlayersRequest;

/* Changes what later rounds do with a player. A game under way goes on, unless it is forfeited. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int player; /* 1 to 100,000; a player's number */
    const char *action; /* admit, pause, withdraw, remove, bye, cancel-bye, rename; `admit` makes anybody active. The removed cannot come back by themselves. A bye is for a Swiss. A member cannot be renamed. */
    const char *name; /* optional; for `rename` */
} ManagePlayerRequest;

/* Makes a key for `useSeatLink`, in place of the last. It works once, within an hour. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int player; /* 1 to 100,000; a player's number */
} MakeSeatLinkRequest;

/* Swaps two players of the latest round, whose boards have no move and no result. They may share a board, and in a Swiss they need not, and one may have a bye or no board. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int player; /* 1 to 100,000; a player's number */
    int other; /* 1 to 100,000; a player's number */
} SwapPlayersRequest;

/* Adds a bot, or a player who has no board or a bye, to a bye or a short board of a Swiss, before play. A player takes a bot's seat first. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int board; /* 1 to 1,000,000; a board's number in the tournament */
    int player; /* optional; 1 to 100,000; a player's number */
    int level; /* 3 by default; 1 to 5; the bot's, if no player is named */
    int rating; /* optional; 0 to 100,000; the bot's, on its game's `ladder`, in place of a level */
} FillSeatRequest;

/* Moves a board to real tiles or back, before play. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int board; /* 1 to 1,000,000; a board's number in the tournament */
    bool real;
} SetBoardRequest;

/* Makes a player lose a board that has no result. With more seats, the others play on. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int board; /* 1 to 1,000,000; a board's number in the tournament */
    int player; /* 1 to 100,000; a player's number */
} ForfeitPlayerRequest;

/* Adds to a clock, and to the time for a first move. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int board; /* 1 to 1,000,000; a board's number in the tournament */
    int player; /* optional; 1 to 100,000; by default, everybody there */
    int seconds; /* 1 to 86,400 */
} AddTimeRequest;

/* Sets or corrects a result, also once the tournament is finished. A game under way ends. */
typedef struct {
    const char *tournament; /* up to 64 bytes; its id */
    int board; /* 1 to 1,000,000; a board's number in the tournament */
    IntList ranks; /* 2 to 4; one a seat: 1 is best, equals share a number, and 0 scores nothing. So [1,2] is a win for the first seat, [1,1] a draw, and [0,0] void. */
} SetResultRequest;

/* Gives the last 100 lines of each room at a table that the user may read. */
typedef struct {
    const char *table; /* up to 64 bytes; its id */
} ChatRequest;

/* Says something at a table. */
typedef struct {
    const char *table; /* up to 64 bytes; its id */
    const char *phrase; /* optional; hello, goodLuck, niceMove, oops, thanks, mustGo, goodGame, rematch; which each reader's client puts in their own language */
    const char *text; /* optional; one line of at most 300 characters */
} SayRequest;

/* Lets a table's other players type to the user, in later games too; or takes that back. */
typedef struct {
    const char *table; /* up to 64 bytes; its id */
    bool allow;
} AllowChatRequest;

/* Somebody: by a line that they said, by their account's name, or by their seat. */
typedef struct {
    const char *line; /* optional; up to 64 bytes; its id */
    const char *name; /* optional; up to 200 bytes */
    const char *table; /* optional; up to 64 bytes; its id */
    int seat; /* optional; 0 to 3 */
} WhomField;

/* Hides two users' lines from each other, and keeps them apart in the lobby. */
typedef struct {
    WhomField whom;
} BlockRequest;

/* Ends a block, if it is the user's. */
typedef struct {
    const char *block; /* up to 64 bytes; its id */
} UnblockRequest;

/* Tells the host about somebody. A line that names them is quoted. */
typedef struct {
    WhomField whom;
    const char *reason; /* optional; one line of at most 300 characters */
} ReportRequest;

/* A subscription's keys, as the browser gives them. */
typedef struct {
    const char *p256dh; /* up to 100 bytes */
    const char *auth; /* up to 40 bytes */
} PushKeysField;

/* Has notifications sent to a device, until its session ends. Sending it again renews it. */
typedef struct {
    const char *endpoint; /* up to 2,000 bytes; the subscription's address */
    PushKeysField keys;
    const char *language; /* en, es, fr, ko, ru */
    const char *site; /* optional; up to 200 bytes; the page's origin, which push services take as the sender's contact */
} PushSubscribeRequest;

/* Ends a subscription, if it is the user's. */
typedef struct {
    const char *endpoint; /* up to 2,000 bytes; the subscription's address */
} PushUnsubscribeRequest;

/* It owns all that it points to, and may be moved by assignment. */
typedef struct {
    RequestType type;
    int64_t id; /* ABSENT if it has none */
    union {
        CancelRequest cancel;
        CreateRequest create;
        JoinRequest join;
        SitRequest sit;
        ListRequest list;
        PeekRequest peek;
        MoveRequest move;
        ViewRequest view;
        LookRequest look;
        HintRequest hint;
        ClaimRequest claim;
        ReleaseRequest release;
        OfferRequest offer;
        AnswerRequest answer;
        ResignRequest resign;
        CloseRequest close;
        ReplaceRequest replace;
        TilesRequest tiles;
        UploadRequest upload;
        PositionRequest position;
        ArrangeRequest arrange;
        AnalyseRequest analyse;
        AnalysisRequest analysis;
        AnalysesRequest analyses;
        VisitRequest visit;
        ExportRequest export;
        BranchRequest branch;
        CommentRequest comment;
        GlyphRequest glyph;
        NameAnalysisRequest name_analysis;
        DeleteAnalysisRequest delete_analysis;
        PromoteRequest promote;
        PruneRequest prune;
        EvaluateRequest evaluate;
        JudgeRequest judge;
        ReviewRequest review;
        SolveRequest solve;
        ExploreRequest explore;
        RecordsRequest records;
        PuzzleRequest puzzle;
        AttemptRequest attempt;
        HandRequest hand;
        CombRequest comb;
        RegisterRequest register_;
        LoginRequest login;
        RecoverRequest recover;
        ChangePasswordRequest change_password;
        UseLinkRequest use_link;
        EndSessionRequest end_session;
        EraseRequest erase;
        MyTablesRequest my_tables;
        HideTableRequest hide_table;
        MyAnalysesRequest my_analyses;
        AdoptRequest adopt;
        KeepProgressRequest keep_progress;
        UserRequest user;
        UserHistoryRequest user_history;
        UserRivalsRequest user_rivals;
        UserGamesRequest user_games;
        UserRecordsRequest user_records;
        LeaderboardRequest leaderboard;
        TableRatingsRequest table_ratings;
        SeekRequest seek;
        ChallengeRequest challenge;
        AcceptChallengeRequest accept_challenge;
        DeclineChallengeRequest decline_challenge;
        CreateTournamentRequest create_tournament;
        TournamentRequest tournament;
        TournamentLogRequest tournament_log;
        TournamentGamesRequest tournament_games;
        TournamentStandingsRequest tournament_standings;
        JoinTournamentRequest join_tournament;
        LeaveTournamentRequest leave_tournament;
        ReportResultRequest report_result;
        UseSeatLinkRequest use_seat_link;
        ChangeTournamentRequest change_tournament;
        DeleteTournamentRequest delete_tournament;
        StartRoundRequest start_round;
        DiscardRoundRequest discard_round;
        FinishTournamentRequest finish_tournament;
        AddPlayersRequest add_players;
        ManagePlayerRequest manage_player;
        MakeSeatLinkRequest make_seat_link;
        SwapPlayersRequest swap_players;
        FillSeatRequest fill_seat;
        SetBoardRequest set_board;
        ForfeitPlayerRequest forfeit_player;
        AddTimeRequest add_time;
        SetResultRequest set_result;
        ChatRequest chat;
        SayRequest say;
        AllowChatRequest allow_chat;
        BlockRequest block;
        UnblockRequest unblock;
        ReportRequest report;
        PushSubscribeRequest push_subscribe;
        PushUnsubscribeRequest push_unsubscribe;
    };
    struct RequestBlock *memory;
} Request;
