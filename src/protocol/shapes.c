/* Written by scripts/generate-protocol from web/src/protocol. Do not edit. */
// clang-format off
#include "protocol/shapes.h"

static const Member cancel_request_members[] = {
    {"request", offsetof(CancelRequest, request), false, {SHAPE_ID, .size = sizeof(int64_t), .fallback = ABSENT}},
    {0}};

static const Member player_setup_field_members[] = {
    {"kind", offsetof(PlayerSetupField, kind), false, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"here", "friend", "bot", NULL}}},
    {"name", offsetof(PlayerSetupField, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"level", offsetof(PlayerSetupField, level), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 5, .fallback = ABSENT}},
    {"rating", offsetof(PlayerSetupField, rating), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member clock_field_members[] = {
    {"initial", offsetof(ClockField, initial), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1000, .most = 10800000, .fallback = ABSENT}},
    {"increment", offsetof(ClockField, increment), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 180000, .fallback = ABSENT}},
    {"days", offsetof(ClockField, days), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 14, .fallback = ABSENT}},
    {0}};

static const Member place_field_members[] = {
    {"analysis", offsetof(PlaceField, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(PlaceField, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member create_request_members[] = {
    {"game", offsetof(CreateRequest, game), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"options", offsetof(CreateRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"seats", offsetof(CreateRequest, seats), false, {SHAPE_LIST, .size = sizeof(PlayerSetupListList), .least = 1, .most = 4, .item = &(const Shape){SHAPE_LIST, .size = sizeof(PlayerSetupList), .least = 1, .most = 2, .item = &(const Shape){SHAPE_OBJECT, .size = sizeof(PlayerSetupField), .members = player_setup_field_members}}}},
    {"clock", offsetof(CreateRequest, clock), true, {SHAPE_OBJECT, .size = sizeof(ClockField), .members = clock_field_members}},
    {"pause", offsetof(CreateRequest, pause), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 10000, .fallback = 2000}},
    {"standIns", offsetof(CreateRequest, stand_ins), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"from", offsetof(CreateRequest, from), true, {SHAPE_OBJECT, .size = sizeof(PlaceField), .members = place_field_members}},
    {0}};

static const Member join_request_members[] = {
    {"table", offsetof(JoinRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(JoinRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member sit_request_members[] = {
    {"invite", offsetof(SitRequest, invite), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"name", offsetof(SitRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seat", offsetof(SitRequest, seat), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"token", offsetof(SitRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *), .least = 22, .most = 64}},
    {0}};

static const Member list_request_members[] = {
    {"tables", offsetof(ListRequest, tables), false, {SHAPE_LIST, .size = sizeof(TextList), .most = 100, .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member peek_request_members[] = {
    {"table", offsetof(PeekRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(PeekRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member move_request_members[] = {
    {"seat", offsetof(MoveRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"move", offsetof(MoveRequest, move), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"then", offsetof(MoveRequest, then), true, {SHAPE_LIST, .size = sizeof(TextList), .most = 3, .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {"key", offsetof(MoveRequest, key), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 40}},
    {"ply", offsetof(MoveRequest, ply), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member view_request_members[] = {
    {"seat", offsetof(ViewRequest, seat), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member look_request_members[] = {
    {"ply", offsetof(LookRequest, ply), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member hint_request_members[] = {
    {"seat", offsetof(HintRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member claim_request_members[] = {
    {"seat", offsetof(ClaimRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member release_request_members[] = {
    {"seat", offsetof(ReleaseRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member offer_request_members[] = {
    {"seat", offsetof(OfferRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"kind", offsetof(OfferRequest, kind), false, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"takeback", "draw", NULL}}},
    {0}};

static const Member answer_request_members[] = {
    {"accept", offsetof(AnswerRequest, accept), false, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"kind", offsetof(AnswerRequest, kind), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"takeback", "draw", NULL}}},
    {0}};

static const Member resign_request_members[] = {
    {"seat", offsetof(ResignRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member close_request_members[] = {
    {"seat", offsetof(CloseRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member replace_request_members[] = {
    {"seat", offsetof(ReplaceRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"level", offsetof(ReplaceRequest, level), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 5, .fallback = ABSENT}},
    {"rating", offsetof(ReplaceRequest, rating), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member tiles_request_members[] = {
    {"data", offsetof(TilesRequest, data), false, {SHAPE_BASE64, .size = sizeof(Binary)}},
    {"encoding", offsetof(TilesRequest, encoding), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 40}},
    {0}};

static const Member upload_request_members[] = {
    {"offset", offsetof(UploadRequest, offset), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 2147483647, .fallback = ABSENT}},
    {"data", offsetof(UploadRequest, data), false, {SHAPE_BASE64, .size = sizeof(Binary)}},
    {"encoding", offsetof(UploadRequest, encoding), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 40}},
    {0}};

static const Member position_request_members[] = {
    {"game", offsetof(PositionRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seats", offsetof(PositionRequest, seats), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 4, .fallback = ABSENT}},
    {"options", offsetof(PositionRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"plies", offsetof(PositionRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {"viewer", offsetof(PositionRequest, viewer), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member laid_piece_field_members[] = {
    {"piece", offsetof(LaidPieceField, piece), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"x", offsetof(LaidPieceField, x), false, {SHAPE_INTEGER, .size = sizeof(int), .least = -1000, .most = 1000, .fallback = ABSENT}},
    {"y", offsetof(LaidPieceField, y), false, {SHAPE_INTEGER, .size = sizeof(int), .least = -1000, .most = 1000, .fallback = ABSENT}},
    {"movedLast", offsetof(LaidPieceField, moved_last), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member arrange_request_members[] = {
    {"game", offsetof(ArrangeRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seats", offsetof(ArrangeRequest, seats), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 4, .fallback = ABSENT}},
    {"options", offsetof(ArrangeRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"seat", offsetof(ArrangeRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"pieces", offsetof(ArrangeRequest, pieces), false, {SHAPE_LIST, .size = sizeof(LaidPieceList), .most = 60, .item = &(const Shape){SHAPE_OBJECT, .size = sizeof(LaidPieceField), .members = laid_piece_field_members}}},
    {0}};

static const Member analyse_request_members[] = {
    {"index", offsetof(AnalyseRequest, index), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 99999, .fallback = ABSENT}},
    {"table", offsetof(AnalyseRequest, table), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(AnalyseRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"analysis", offsetof(AnalyseRequest, analysis), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"game", offsetof(AnalyseRequest, game), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seats", offsetof(AnalyseRequest, seats), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 4, .fallback = ABSENT}},
    {"options", offsetof(AnalyseRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"plies", offsetof(AnalyseRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member analysis_request_members[] = {
    {"analysis", offsetof(AnalysisRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(AnalysisRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member analyses_request_members[] = {
    {"analyses", offsetof(AnalysesRequest, analyses), false, {SHAPE_LIST, .size = sizeof(TextList), .most = 100, .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member visit_request_members[] = {
    {"analysis", offsetof(VisitRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(VisitRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"viewer", offsetof(VisitRequest, viewer), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"plies", offsetof(VisitRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .most = 100, .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member export_request_members[] = {
    {"analysis", offsetof(ExportRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"annotated", offsetof(ExportRequest, annotated), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"mainLine", offsetof(ExportRequest, main_line), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member branch_request_members[] = {
    {"analysis", offsetof(BranchRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(BranchRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(BranchRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seat", offsetof(BranchRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"move", offsetof(BranchRequest, move), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"draws", offsetof(BranchRequest, draws), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member comment_request_members[] = {
    {"analysis", offsetof(CommentRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(CommentRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(CommentRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"comment", offsetof(CommentRequest, comment), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member glyph_request_members[] = {
    {"analysis", offsetof(GlyphRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(GlyphRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(GlyphRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"glyph", offsetof(GlyphRequest, glyph), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 255, .fallback = ABSENT}},
    {0}};

static const Member name_analysis_request_members[] = {
    {"analysis", offsetof(NameAnalysisRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(NameAnalysisRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"name", offsetof(NameAnalysisRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 400}},
    {"group", offsetof(NameAnalysisRequest, group), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 400}},
    {0}};

static const Member delete_analysis_request_members[] = {
    {"analysis", offsetof(DeleteAnalysisRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(DeleteAnalysisRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member promote_request_members[] = {
    {"analysis", offsetof(PromoteRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(PromoteRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(PromoteRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member prune_request_members[] = {
    {"analysis", offsetof(PruneRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(PruneRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"token", offsetof(PruneRequest, token), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member evaluate_request_members[] = {
    {"analysis", offsetof(EvaluateRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(EvaluateRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seat", offsetof(EvaluateRequest, seat), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"lines", offsetof(EvaluateRequest, lines), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 5, .fallback = ABSENT}},
    {"deeper", offsetof(EvaluateRequest, deeper), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member judge_request_members[] = {
    {"analysis", offsetof(JudgeRequest, analysis), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(JudgeRequest, node), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seat", offsetof(JudgeRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {"move", offsetof(JudgeRequest, move), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"game", offsetof(JudgeRequest, game), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seats", offsetof(JudgeRequest, seats), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 4, .fallback = ABSENT}},
    {"options", offsetof(JudgeRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"plies", offsetof(JudgeRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member review_request_members[] = {
    {"analysis", offsetof(ReviewRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member solve_request_members[] = {
    {"analysis", offsetof(SolveRequest, analysis), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"node", offsetof(SolveRequest, node), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seat", offsetof(SolveRequest, seat), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member explore_request_members[] = {
    {"game", offsetof(ExploreRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seats", offsetof(ExploreRequest, seats), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 4, .fallback = ABSENT}},
    {"options", offsetof(ExploreRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"plies", offsetof(ExploreRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {"player", offsetof(ExploreRequest, player), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"seat", offsetof(ExploreRequest, seat), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 1, .fallback = ABSENT}},
    {"examples", offsetof(ExploreRequest, examples), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 200, .fallback = 10}},
    {"prefer", offsetof(ExploreRequest, prefer), true, {SHAPE_LIST, .size = sizeof(TextList), .most = 100, .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member records_request_members[] = {
    {"tables", offsetof(RecordsRequest, tables), false, {SHAPE_LIST, .size = sizeof(TextList), .most = 10, .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member puzzle_request_members[] = {
    {"puzzle", offsetof(PuzzleRequest, puzzle), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"level", offsetof(PuzzleRequest, level), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 10000, .fallback = ABSENT}},
    {"theme", offsetof(PuzzleRequest, theme), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"beetle", "pillbug", "ladybug", "mosquito", "grasshopper", "spider", "pin", "placement", "quiet", NULL}}},
    {"seen", offsetof(PuzzleRequest, seen), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {"position", offsetof(PuzzleRequest, position), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"solution", offsetof(PuzzleRequest, solution), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member attempt_request_members[] = {
    {"puzzle", offsetof(AttemptRequest, puzzle), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"plies", offsetof(AttemptRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {"move", offsetof(AttemptRequest, move), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"position", offsetof(AttemptRequest, position), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"length", offsetof(AttemptRequest, length), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 4, .fallback = ABSENT}},
    {0}};

static const Member hand_request_members[] = {
    {"day", offsetof(HandRequest, day), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 1000000, .fallback = ABSENT}},
    {"plies", offsetof(HandRequest, plies), true, {SHAPE_LIST, .size = sizeof(TextList), .item = &(const Shape){SHAPE_TEXT, .size = sizeof(const char *)}}},
    {0}};

static const Member comb_request_members[] = {
    {"day", offsetof(CombRequest, day), false, {SHAPE_INTEGER, .size = sizeof(int), .most = 1000000, .fallback = ABSENT}},
    {0}};

static const Member register_request_members[] = {
    {"name", offsetof(RegisterRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"password", offsetof(RegisterRequest, password), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {"invitation", offsetof(RegisterRequest, invitation), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"bot", offsetof(RegisterRequest, bot), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member login_request_members[] = {
    {"name", offsetof(LoginRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"password", offsetof(LoginRequest, password), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {0}};

static const Member recover_request_members[] = {
    {"name", offsetof(RecoverRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"recovery", offsetof(RecoverRequest, recovery), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"newPassword", offsetof(RecoverRequest, new_password), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {0}};

static const Member change_password_request_members[] = {
    {"password", offsetof(ChangePasswordRequest, password), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {"newPassword", offsetof(ChangePasswordRequest, new_password), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {0}};

static const Member use_link_request_members[] = {
    {"link", offsetof(UseLinkRequest, link), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"peek", offsetof(UseLinkRequest, peek), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member end_session_request_members[] = {
    {"session", offsetof(EndSessionRequest, session), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member erase_request_members[] = {
    {"password", offsetof(EraseRequest, password), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {0}};

static const Member my_tables_request_members[] = {
    {"page", offsetof(MyTablesRequest, page), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 10000, .fallback = 0}},
    {0}};

static const Member hide_table_request_members[] = {
    {"table", offsetof(HideTableRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member my_analyses_request_members[] = {
    {"page", offsetof(MyAnalysesRequest, page), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 10000, .fallback = 0}},
    {0}};

static const Member holding_field_members[] = {
    {"of", offsetof(HoldingField, of), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"token", offsetof(HoldingField, token), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member adopt_request_members[] = {
    {"tables", offsetof(AdoptRequest, tables), true, {SHAPE_LIST, .size = sizeof(HoldingList), .most = 100, .item = &(const Shape){SHAPE_OBJECT, .size = sizeof(HoldingField), .members = holding_field_members}}},
    {"analyses", offsetof(AdoptRequest, analyses), true, {SHAPE_LIST, .size = sizeof(HoldingList), .most = 100, .item = &(const Shape){SHAPE_OBJECT, .size = sizeof(HoldingField), .members = holding_field_members}}},
    {0}};

static const Member keep_progress_request_members[] = {
    {"key", offsetof(KeepProgressRequest, key), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"value", offsetof(KeepProgressRequest, value), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 50000}},
    {0}};

static const Member user_request_members[] = {
    {"name", offsetof(UserRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {0}};

static const Member user_history_request_members[] = {
    {"name", offsetof(UserHistoryRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"game", offsetof(UserHistoryRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member user_rivals_request_members[] = {
    {"name", offsetof(UserRivalsRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"skip", offsetof(UserRivalsRequest, skip), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 1000000, .fallback = 0}},
    {0}};

static const Member user_games_request_members[] = {
    {"name", offsetof(UserGamesRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"game", offsetof(UserGamesRequest, game), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"result", offsetof(UserGamesRequest, result), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"win", "draw", "loss", NULL}}},
    {"kind", offsetof(UserGamesRequest, kind), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"rated", "unrated", NULL}}},
    {"rival", offsetof(UserGamesRequest, rival), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"after", offsetof(UserGamesRequest, after), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 100}},
    {0}};

static const Member user_records_request_members[] = {
    {"name", offsetof(UserRecordsRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"game", offsetof(UserRecordsRequest, game), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"result", offsetof(UserRecordsRequest, result), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"win", "draw", "loss", NULL}}},
    {"kind", offsetof(UserRecordsRequest, kind), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"rated", "unrated", NULL}}},
    {"rival", offsetof(UserRecordsRequest, rival), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"after", offsetof(UserRecordsRequest, after), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 100}},
    {0}};

static const Member leaderboard_request_members[] = {
    {"game", offsetof(LeaderboardRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member table_ratings_request_members[] = {
    {"table", offsetof(TableRatingsRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member seek_request_members[] = {
    {"game", offsetof(SeekRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"options", offsetof(SeekRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"clock", offsetof(SeekRequest, clock), true, {SHAPE_OBJECT, .size = sizeof(ClockField), .members = clock_field_members}},
    {"rated", offsetof(SeekRequest, rated), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"name", offsetof(SeekRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member challenge_request_members[] = {
    {"game", offsetof(ChallengeRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"options", offsetof(ChallengeRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"clock", offsetof(ChallengeRequest, clock), true, {SHAPE_OBJECT, .size = sizeof(ClockField), .members = clock_field_members}},
    {"rated", offsetof(ChallengeRequest, rated), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"name", offsetof(ChallengeRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"seats", offsetof(ChallengeRequest, seats), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 2, .most = 4, .fallback = 2}},
    {"to", offsetof(ChallengeRequest, to), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {0}};

static const Member accept_challenge_request_members[] = {
    {"challenge", offsetof(AcceptChallengeRequest, challenge), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"name", offsetof(AcceptChallengeRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member decline_challenge_request_members[] = {
    {"challenge", offsetof(DeclineChallengeRequest, challenge), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member create_tournament_request_members[] = {
    {"name", offsetof(CreateTournamentRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {"rounds", offsetof(CreateTournamentRequest, rounds), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100, .fallback = ABSENT}},
    {"minutes", offsetof(CreateTournamentRequest, minutes), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1440, .fallback = 60}},
    {"startsAt", offsetof(CreateTournamentRequest, starts_at), true, {SHAPE_ID, .size = sizeof(int64_t), .fallback = ABSENT}},
    {"gap", offsetof(CreateTournamentRequest, gap), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 604800, .fallback = ABSENT}},
    {"guests", offsetof(CreateTournamentRequest, guests), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"screened", offsetof(CreateTournamentRequest, screened), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"listed", offsetof(CreateTournamentRequest, listed), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"real", offsetof(CreateTournamentRequest, real), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"bot", offsetof(CreateTournamentRequest, bot), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = 0}},
    {"game", offsetof(CreateTournamentRequest, game), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {"format", offsetof(CreateTournamentRequest, format), false, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"swiss", "round-robin", "arena", NULL}}},
    {"seats", offsetof(CreateTournamentRequest, seats), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 2, .most = 4, .fallback = 2}},
    {"options", offsetof(CreateTournamentRequest, options), true, {SHAPE_MAP, .size = sizeof(TextMap)}},
    {"clock", offsetof(CreateTournamentRequest, clock), true, {SHAPE_OBJECT, .size = sizeof(ClockField), .members = clock_field_members}},
    {"twice", offsetof(CreateTournamentRequest, twice), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"pace", offsetof(CreateTournamentRequest, pace), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"rounds", "league", NULL}}},
    {0}};

static const Member tournament_request_members[] = {
    {"tournament", offsetof(TournamentRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member tournament_log_request_members[] = {
    {"tournament", offsetof(TournamentLogRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"before", offsetof(TournamentLogRequest, before), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {0}};

static const Member tournament_games_request_members[] = {
    {"tournament", offsetof(TournamentGamesRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member tournament_standings_request_members[] = {
    {"tournament", offsetof(TournamentStandingsRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member join_tournament_request_members[] = {
    {"tournament", offsetof(JoinTournamentRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"name", offsetof(JoinTournamentRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member leave_tournament_request_members[] = {
    {"tournament", offsetof(LeaveTournamentRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"pause", offsetof(LeaveTournamentRequest, pause), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member report_result_request_members[] = {
    {"tournament", offsetof(ReportResultRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"board", offsetof(ReportResultRequest, board), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {"ranks", offsetof(ReportResultRequest, ranks), false, {SHAPE_LIST, .size = sizeof(IntList), .least = 2, .most = 4, .item = &(const Shape){SHAPE_INTEGER, .size = sizeof(int), .most = 4, .fallback = ABSENT}}},
    {0}};

static const Member use_seat_link_request_members[] = {
    {"tournament", offsetof(UseSeatLinkRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"key", offsetof(UseSeatLinkRequest, key), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member change_tournament_request_members[] = {
    {"tournament", offsetof(ChangeTournamentRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"name", offsetof(ChangeTournamentRequest, name), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 1000}},
    {"rounds", offsetof(ChangeTournamentRequest, rounds), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100, .fallback = ABSENT}},
    {"minutes", offsetof(ChangeTournamentRequest, minutes), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1440, .fallback = 60}},
    {"startsAt", offsetof(ChangeTournamentRequest, starts_at), true, {SHAPE_ID, .size = sizeof(int64_t), .fallback = ABSENT}},
    {"gap", offsetof(ChangeTournamentRequest, gap), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 604800, .fallback = ABSENT}},
    {"guests", offsetof(ChangeTournamentRequest, guests), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"screened", offsetof(ChangeTournamentRequest, screened), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"listed", offsetof(ChangeTournamentRequest, listed), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"real", offsetof(ChangeTournamentRequest, real), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"bot", offsetof(ChangeTournamentRequest, bot), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = 0}},
    {0}};

static const Member delete_tournament_request_members[] = {
    {"tournament", offsetof(DeleteTournamentRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member start_round_request_members[] = {
    {"tournament", offsetof(StartRoundRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"draft", offsetof(StartRoundRequest, draft), true, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {"round", offsetof(StartRoundRequest, round), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {0}};

static const Member discard_round_request_members[] = {
    {"tournament", offsetof(DiscardRoundRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member finish_tournament_request_members[] = {
    {"tournament", offsetof(FinishTournamentRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member add_players_request_members[] = {
    {"tournament", offsetof(AddPlayersRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"names", offsetof(AddPlayersRequest, names), false, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member manage_player_request_members[] = {
    {"tournament", offsetof(ManagePlayerRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"player", offsetof(ManagePlayerRequest, player), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {"action", offsetof(ManagePlayerRequest, action), false, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"admit", "pause", "withdraw", "remove", "bye", "cancel-bye", "rename", NULL}}},
    {"name", offsetof(ManagePlayerRequest, name), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member make_seat_link_request_members[] = {
    {"tournament", offsetof(MakeSeatLinkRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"player", offsetof(MakeSeatLinkRequest, player), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member swap_players_request_members[] = {
    {"tournament", offsetof(SwapPlayersRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"player", offsetof(SwapPlayersRequest, player), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {"other", offsetof(SwapPlayersRequest, other), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member fill_seat_request_members[] = {
    {"tournament", offsetof(FillSeatRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"board", offsetof(FillSeatRequest, board), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {"player", offsetof(FillSeatRequest, player), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {"level", offsetof(FillSeatRequest, level), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 5, .fallback = 3}},
    {"rating", offsetof(FillSeatRequest, rating), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member set_board_request_members[] = {
    {"tournament", offsetof(SetBoardRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"board", offsetof(SetBoardRequest, board), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {"real", offsetof(SetBoardRequest, real), false, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member forfeit_player_request_members[] = {
    {"tournament", offsetof(ForfeitPlayerRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"board", offsetof(ForfeitPlayerRequest, board), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {"player", offsetof(ForfeitPlayerRequest, player), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {0}};

static const Member add_time_request_members[] = {
    {"tournament", offsetof(AddTimeRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"board", offsetof(AddTimeRequest, board), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {"player", offsetof(AddTimeRequest, player), true, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 100000, .fallback = ABSENT}},
    {"seconds", offsetof(AddTimeRequest, seconds), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 86400, .fallback = ABSENT}},
    {0}};

static const Member set_result_request_members[] = {
    {"tournament", offsetof(SetResultRequest, tournament), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"board", offsetof(SetResultRequest, board), false, {SHAPE_INTEGER, .size = sizeof(int), .least = 1, .most = 1000000, .fallback = ABSENT}},
    {"ranks", offsetof(SetResultRequest, ranks), false, {SHAPE_LIST, .size = sizeof(IntList), .least = 2, .most = 4, .item = &(const Shape){SHAPE_INTEGER, .size = sizeof(int), .most = 4, .fallback = ABSENT}}},
    {0}};

static const Member chat_request_members[] = {
    {"table", offsetof(ChatRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member say_request_members[] = {
    {"table", offsetof(SayRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"phrase", offsetof(SayRequest, phrase), true, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"hello", "goodLuck", "niceMove", "oops", "thanks", "mustGo", "goodGame", "rematch", NULL}}},
    {"text", offsetof(SayRequest, text), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member allow_chat_request_members[] = {
    {"table", offsetof(AllowChatRequest, table), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"allow", offsetof(AllowChatRequest, allow), false, {SHAPE_BOOLEAN, .size = sizeof(bool)}},
    {0}};

static const Member whom_field_members[] = {
    {"line", offsetof(WhomField, line), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"name", offsetof(WhomField, name), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {"table", offsetof(WhomField, table), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {"seat", offsetof(WhomField, seat), true, {SHAPE_INTEGER, .size = sizeof(int), .most = 3, .fallback = ABSENT}},
    {0}};

static const Member block_request_members[] = {
    {"whom", offsetof(BlockRequest, whom), false, {SHAPE_OBJECT, .size = sizeof(WhomField), .members = whom_field_members}},
    {0}};

static const Member unblock_request_members[] = {
    {"block", offsetof(UnblockRequest, block), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 64}},
    {0}};

static const Member report_request_members[] = {
    {"whom", offsetof(ReportRequest, whom), false, {SHAPE_OBJECT, .size = sizeof(WhomField), .members = whom_field_members}},
    {"reason", offsetof(ReportRequest, reason), true, {SHAPE_TEXT, .size = sizeof(const char *)}},
    {0}};

static const Member push_keys_field_members[] = {
    {"p256dh", offsetof(PushKeysField, p256dh), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 100}},
    {"auth", offsetof(PushKeysField, auth), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 40}},
    {0}};

static const Member push_subscribe_request_members[] = {
    {"endpoint", offsetof(PushSubscribeRequest, endpoint), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 2000}},
    {"keys", offsetof(PushSubscribeRequest, keys), false, {SHAPE_OBJECT, .size = sizeof(PushKeysField), .members = push_keys_field_members}},
    {"language", offsetof(PushSubscribeRequest, language), false, {SHAPE_TEXT, .size = sizeof(const char *), .choices = (const char *const[]){"en", "es", "fr", "ko", "ru", NULL}}},
    {"site", offsetof(PushSubscribeRequest, site), true, {SHAPE_TEXT, .size = sizeof(const char *), .most = 200}},
    {0}};

static const Member push_unsubscribe_request_members[] = {
    {"endpoint", offsetof(PushUnsubscribeRequest, endpoint), false, {SHAPE_TEXT, .size = sizeof(const char *), .most = 2000}},
    {0}};

const Member request_shapes[REQUEST_TYPES] = {
    {.key = "ping"},
    {"cancel", offsetof(Request, cancel), false, {SHAPE_OBJECT, .size = sizeof(CancelRequest), .members = cancel_request_members}},
    {"create", offsetof(Request, create), false, {SHAPE_OBJECT, .size = sizeof(CreateRequest), .members = create_request_members}},
    {"join", offsetof(Request, join), false, {SHAPE_OBJECT, .size = sizeof(JoinRequest), .members = join_request_members}},
    {"sit", offsetof(Request, sit), false, {SHAPE_OBJECT, .size = sizeof(SitRequest), .members = sit_request_members}},
    {.key = "leave"},
    {"list", offsetof(Request, list), false, {SHAPE_OBJECT, .size = sizeof(ListRequest), .members = list_request_members}},
    {"peek", offsetof(Request, peek), false, {SHAPE_OBJECT, .size = sizeof(PeekRequest), .members = peek_request_members}},
    {"move", offsetof(Request, move), false, {SHAPE_OBJECT, .size = sizeof(MoveRequest), .members = move_request_members}},
    {"view", offsetof(Request, view), false, {SHAPE_OBJECT, .size = sizeof(ViewRequest), .members = view_request_members}},
    {"look", offsetof(Request, look), false, {SHAPE_OBJECT, .size = sizeof(LookRequest), .members = look_request_members}},
    {"hint", offsetof(Request, hint), false, {SHAPE_OBJECT, .size = sizeof(HintRequest), .members = hint_request_members}},
    {"claim", offsetof(Request, claim), false, {SHAPE_OBJECT, .size = sizeof(ClaimRequest), .members = claim_request_members}},
    {"release", offsetof(Request, release), false, {SHAPE_OBJECT, .size = sizeof(ReleaseRequest), .members = release_request_members}},
    {.key = "ready"},
    {"offer", offsetof(Request, offer), false, {SHAPE_OBJECT, .size = sizeof(OfferRequest), .members = offer_request_members}},
    {"answer", offsetof(Request, answer), false, {SHAPE_OBJECT, .size = sizeof(AnswerRequest), .members = answer_request_members}},
    {"resign", offsetof(Request, resign), false, {SHAPE_OBJECT, .size = sizeof(ResignRequest), .members = resign_request_members}},
    {.key = "abort"},
    {.key = "claimWin"},
    {"close", offsetof(Request, close), false, {SHAPE_OBJECT, .size = sizeof(CloseRequest), .members = close_request_members}},
    {"replace", offsetof(Request, replace), false, {SHAPE_OBJECT, .size = sizeof(ReplaceRequest), .members = replace_request_members}},
    {.key = "rematch"},
    {.key = "record"},
    {"tiles", offsetof(Request, tiles), false, {SHAPE_OBJECT, .size = sizeof(TilesRequest), .members = tiles_request_members}},
    {"upload", offsetof(Request, upload), false, {SHAPE_OBJECT, .size = sizeof(UploadRequest), .members = upload_request_members}},
    {.key = "index"},
    {"position", offsetof(Request, position), false, {SHAPE_OBJECT, .size = sizeof(PositionRequest), .members = position_request_members}},
    {"arrange", offsetof(Request, arrange), false, {SHAPE_OBJECT, .size = sizeof(ArrangeRequest), .members = arrange_request_members}},
    {"analyse", offsetof(Request, analyse), false, {SHAPE_OBJECT, .size = sizeof(AnalyseRequest), .members = analyse_request_members}},
    {"analysis", offsetof(Request, analysis), false, {SHAPE_OBJECT, .size = sizeof(AnalysisRequest), .members = analysis_request_members}},
    {"analyses", offsetof(Request, analyses), false, {SHAPE_OBJECT, .size = sizeof(AnalysesRequest), .members = analyses_request_members}},
    {"visit", offsetof(Request, visit), false, {SHAPE_OBJECT, .size = sizeof(VisitRequest), .members = visit_request_members}},
    {"export", offsetof(Request, export), false, {SHAPE_OBJECT, .size = sizeof(ExportRequest), .members = export_request_members}},
    {"branch", offsetof(Request, branch), false, {SHAPE_OBJECT, .size = sizeof(BranchRequest), .members = branch_request_members}},
    {"comment", offsetof(Request, comment), false, {SHAPE_OBJECT, .size = sizeof(CommentRequest), .members = comment_request_members}},
    {"glyph", offsetof(Request, glyph), false, {SHAPE_OBJECT, .size = sizeof(GlyphRequest), .members = glyph_request_members}},
    {"nameAnalysis", offsetof(Request, name_analysis), false, {SHAPE_OBJECT, .size = sizeof(NameAnalysisRequest), .members = name_analysis_request_members}},
    {"deleteAnalysis", offsetof(Request, delete_analysis), false, {SHAPE_OBJECT, .size = sizeof(DeleteAnalysisRequest), .members = delete_analysis_request_members}},
    {"promote", offsetof(Request, promote), false, {SHAPE_OBJECT, .size = sizeof(PromoteRequest), .members = promote_request_members}},
    {"prune", offsetof(Request, prune), false, {SHAPE_OBJECT, .size = sizeof(PruneRequest), .members = prune_request_members}},
    {"evaluate", offsetof(Request, evaluate), false, {SHAPE_OBJECT, .size = sizeof(EvaluateRequest), .members = evaluate_request_members}},
    {"judge", offsetof(Request, judge), false, {SHAPE_OBJECT, .size = sizeof(JudgeRequest), .members = judge_request_members}},
    {"review", offsetof(Request, review), false, {SHAPE_OBJECT, .size = sizeof(ReviewRequest), .members = review_request_members}},
    {"solve", offsetof(Request, solve), false, {SHAPE_OBJECT, .size = sizeof(SolveRequest), .members = solve_request_members}},
    {"explore", offsetof(Request, explore), false, {SHAPE_OBJECT, .size = sizeof(ExploreRequest), .members = explore_request_members}},
    {"records", offsetof(Request, records), false, {SHAPE_OBJECT, .size = sizeof(RecordsRequest), .members = records_request_members}},
    {"puzzle", offsetof(Request, puzzle), false, {SHAPE_OBJECT, .size = sizeof(PuzzleRequest), .members = puzzle_request_members}},
    {"attempt", offsetof(Request, attempt), false, {SHAPE_OBJECT, .size = sizeof(AttemptRequest), .members = attempt_request_members}},
    {.key = "daily"},
    {"hand", offsetof(Request, hand), false, {SHAPE_OBJECT, .size = sizeof(HandRequest), .members = hand_request_members}},
    {"comb", offsetof(Request, comb), false, {SHAPE_OBJECT, .size = sizeof(CombRequest), .members = comb_request_members}},
    {.key = "me"},
    {"register", offsetof(Request, register_), false, {SHAPE_OBJECT, .size = sizeof(RegisterRequest), .members = register_request_members}},
    {"login", offsetof(Request, login), false, {SHAPE_OBJECT, .size = sizeof(LoginRequest), .members = login_request_members}},
    {"recover", offsetof(Request, recover), false, {SHAPE_OBJECT, .size = sizeof(RecoverRequest), .members = recover_request_members}},
    {"changePassword", offsetof(Request, change_password), false, {SHAPE_OBJECT, .size = sizeof(ChangePasswordRequest), .members = change_password_request_members}},
    {.key = "makeLink"},
    {"useLink", offsetof(Request, use_link), false, {SHAPE_OBJECT, .size = sizeof(UseLinkRequest), .members = use_link_request_members}},
    {.key = "makeToken"},
    {.key = "sessions"},
    {"endSession", offsetof(Request, end_session), false, {SHAPE_OBJECT, .size = sizeof(EndSessionRequest), .members = end_session_request_members}},
    {.key = "logout"},
    {"erase", offsetof(Request, erase), false, {SHAPE_OBJECT, .size = sizeof(EraseRequest), .members = erase_request_members}},
    {.key = "download"},
    {"myTables", offsetof(Request, my_tables), false, {SHAPE_OBJECT, .size = sizeof(MyTablesRequest), .members = my_tables_request_members}},
    {"hideTable", offsetof(Request, hide_table), false, {SHAPE_OBJECT, .size = sizeof(HideTableRequest), .members = hide_table_request_members}},
    {"myAnalyses", offsetof(Request, my_analyses), false, {SHAPE_OBJECT, .size = sizeof(MyAnalysesRequest), .members = my_analyses_request_members}},
    {"adopt", offsetof(Request, adopt), false, {SHAPE_OBJECT, .size = sizeof(AdoptRequest), .members = adopt_request_members}},
    {.key = "progress"},
    {"keepProgress", offsetof(Request, keep_progress), false, {SHAPE_OBJECT, .size = sizeof(KeepProgressRequest), .members = keep_progress_request_members}},
    {"user", offsetof(Request, user), false, {SHAPE_OBJECT, .size = sizeof(UserRequest), .members = user_request_members}},
    {"userHistory", offsetof(Request, user_history), false, {SHAPE_OBJECT, .size = sizeof(UserHistoryRequest), .members = user_history_request_members}},
    {"userRivals", offsetof(Request, user_rivals), false, {SHAPE_OBJECT, .size = sizeof(UserRivalsRequest), .members = user_rivals_request_members}},
    {"userGames", offsetof(Request, user_games), false, {SHAPE_OBJECT, .size = sizeof(UserGamesRequest), .members = user_games_request_members}},
    {"userRecords", offsetof(Request, user_records), false, {SHAPE_OBJECT, .size = sizeof(UserRecordsRequest), .members = user_records_request_members}},
    {"leaderboard", offsetof(Request, leaderboard), false, {SHAPE_OBJECT, .size = sizeof(LeaderboardRequest), .members = leaderboard_request_members}},
    {"tableRatings", offsetof(Request, table_ratings), false, {SHAPE_OBJECT, .size = sizeof(TableRatingsRequest), .members = table_ratings_request_members}},
    {.key = "lobby"},
    {.key = "leaveLobby"},
    {"seek", offsetof(Request, seek), false, {SHAPE_OBJECT, .size = sizeof(SeekRequest), .members = seek_request_members}},
    {.key = "unseek"},
    {"challenge", offsetof(Request, challenge), false, {SHAPE_OBJECT, .size = sizeof(ChallengeRequest), .members = challenge_request_members}},
    {.key = "challenges"},
    {"acceptChallenge", offsetof(Request, accept_challenge), false, {SHAPE_OBJECT, .size = sizeof(AcceptChallengeRequest), .members = accept_challenge_request_members}},
    {"declineChallenge", offsetof(Request, decline_challenge), false, {SHAPE_OBJECT, .size = sizeof(DeclineChallengeRequest), .members = decline_challenge_request_members}},
    {"createTournament", offsetof(Request, create_tournament), false, {SHAPE_OBJECT, .size = sizeof(CreateTournamentRequest), .members = create_tournament_request_members}},
    {.key = "tournaments"},
    {"tournament", offsetof(Request, tournament), false, {SHAPE_OBJECT, .size = sizeof(TournamentRequest), .members = tournament_request_members}},
    {.key = "unfollowTournament"},
    {"tournamentLog", offsetof(Request, tournament_log), false, {SHAPE_OBJECT, .size = sizeof(TournamentLogRequest), .members = tournament_log_request_members}},
    {"tournamentGames", offsetof(Request, tournament_games), false, {SHAPE_OBJECT, .size = sizeof(TournamentGamesRequest), .members = tournament_games_request_members}},
    {"tournamentStandings", offsetof(Request, tournament_standings), false, {SHAPE_OBJECT, .size = sizeof(TournamentStandingsRequest), .members = tournament_standings_request_members}},
    {"joinTournament", offsetof(Request, join_tournament), false, {SHAPE_OBJECT, .size = sizeof(JoinTournamentRequest), .members = join_tournament_request_members}},
    {"leaveTournament", offsetof(Request, leave_tournament), false, {SHAPE_OBJECT, .size = sizeof(LeaveTournamentRequest), .members = leave_tournament_request_members}},
    {"reportResult", offsetof(Request, report_result), false, {SHAPE_OBJECT, .size = sizeof(ReportResultRequest), .members = report_result_request_members}},
    {"useSeatLink", offsetof(Request, use_seat_link), false, {SHAPE_OBJECT, .size = sizeof(UseSeatLinkRequest), .members = use_seat_link_request_members}},
    {"changeTournament", offsetof(Request, change_tournament), false, {SHAPE_OBJECT, .size = sizeof(ChangeTournamentRequest), .members = change_tournament_request_members}},
    {"deleteTournament", offsetof(Request, delete_tournament), false, {SHAPE_OBJECT, .size = sizeof(DeleteTournamentRequest), .members = delete_tournament_request_members}},
    {"startRound", offsetof(Request, start_round), false, {SHAPE_OBJECT, .size = sizeof(StartRoundRequest), .members = start_round_request_members}},
    {"discardRound", offsetof(Request, discard_round), false, {SHAPE_OBJECT, .size = sizeof(DiscardRoundRequest), .members = discard_round_request_members}},
    {"finishTournament", offsetof(Request, finish_tournament), false, {SHAPE_OBJECT, .size = sizeof(FinishTournamentRequest), .members = finish_tournament_request_members}},
    {"addPlayers", offsetof(Request, add_players), false, {SHAPE_OBJECT, .size = sizeof(AddPlayersRequest), .members = add_players_request_members}},
    {"managePlayer", offsetof(Request, manage_player), false, {SHAPE_OBJECT, .size = sizeof(ManagePlayerRequest), .members = manage_player_request_members}},
    {"makeSeatLink", offsetof(Request, make_seat_link), false, {SHAPE_OBJECT, .size = sizeof(MakeSeatLinkRequest), .members = make_seat_link_request_members}},
    {"swapPlayers", offsetof(Request, swap_players), false, {SHAPE_OBJECT, .size = sizeof(SwapPlayersRequest), .members = swap_players_request_members}},
    {"fillSeat", offsetof(Request, fill_seat), false, {SHAPE_OBJECT, .size = sizeof(FillSeatRequest), .members = fill_seat_request_members}},
    {"setBoard", offsetof(Request, set_board), false, {SHAPE_OBJECT, .size = sizeof(SetBoardRequest), .members = set_board_request_members}},
    {"forfeitPlayer", offsetof(Request, forfeit_player), false, {SHAPE_OBJECT, .size = sizeof(ForfeitPlayerRequest), .members = forfeit_player_request_members}},
    {"addTime", offsetof(Request, add_time), false, {SHAPE_OBJECT, .size = sizeof(AddTimeRequest), .members = add_time_request_members}},
    {"setResult", offsetof(Request, set_result), false, {SHAPE_OBJECT, .size = sizeof(SetResultRequest), .members = set_result_request_members}},
    {"chat", offsetof(Request, chat), false, {SHAPE_OBJECT, .size = sizeof(ChatRequest), .members = chat_request_members}},
    {"say", offsetof(Request, say), false, {SHAPE_OBJECT, .size = sizeof(SayRequest), .members = say_request_members}},
    {"allowChat", offsetof(Request, allow_chat), false, {SHAPE_OBJECT, .size = sizeof(AllowChatRequest), .members = allow_chat_request_members}},
    {"block", offsetof(Request, block), false, {SHAPE_OBJECT, .size = sizeof(BlockRequest), .members = block_request_members}},
    {.key = "blocks"},
    {"unblock", offsetof(Request, unblock), false, {SHAPE_OBJECT, .size = sizeof(UnblockRequest), .members = unblock_request_members}},
    {"report", offsetof(Request, report), false, {SHAPE_OBJECT, .size = sizeof(ReportRequest), .members = report_request_members}},
    {.key = "turns"},
    {.key = "pushKey"},
    {"pushSubscribe", offsetof(Request, push_subscribe), false, {SHAPE_OBJECT, .size = sizeof(PushSubscribeRequest), .members = push_subscribe_request_members}},
    {"pushUnsubscribe", offsetof(Request, push_unsubscribe), false, {SHAPE_OBJECT, .size = sizeof(PushUnsubscribeRequest), .members = push_unsubscribe_request_members}},
};

const char *const request_routes[REQUEST_TYPES] = {
    [REQUEST_ME] = "GET /api/me",
    [REQUEST_REGISTER] = "POST /api/register",
    [REQUEST_LOGIN] = "POST /api/login",
    [REQUEST_RECOVER] = "POST /api/recover",
    [REQUEST_CHANGE_PASSWORD] = "POST /api/me/password",
    [REQUEST_MAKE_LINK] = "POST /api/me/link",
    [REQUEST_USE_LINK] = "POST /api/link",
    [REQUEST_MAKE_TOKEN] = "POST /api/me/token",
    [REQUEST_SESSIONS] = "GET /api/me/sessions",
    [REQUEST_END_SESSION] = "DELETE /api/me/sessions/:session",
    [REQUEST_LOGOUT] = "POST /api/logout",
    [REQUEST_ERASE] = "DELETE /api/me",
    [REQUEST_DOWNLOAD] = "GET /api/me/data",
    [REQUEST_MY_TABLES] = "GET /api/me/tables",
    [REQUEST_HIDE_TABLE] = "DELETE /api/me/tables/:table",
    [REQUEST_MY_ANALYSES] = "GET /api/me/analyses",
    [REQUEST_ADOPT] = "POST /api/me/adopt",
    [REQUEST_PROGRESS] = "GET /api/me/progress",
    [REQUEST_KEEP_PROGRESS] = "PUT /api/me/progress/:key",
    [REQUEST_USER] = "GET /api/users/:name",
    [REQUEST_USER_HISTORY] = "GET /api/users/:name/history",
    [REQUEST_USER_RIVALS] = "GET /api/users/:name/rivals",
    [REQUEST_USER_GAMES] = "GET /api/users/:name/games",
    [REQUEST_USER_RECORDS] = "GET /api/users/:name/records",
    [REQUEST_LEADERBOARD] = "GET /api/leaderboards/:game",
    [REQUEST_TABLE_RATINGS] = "GET /api/tables/:table/ratings",
    [REQUEST_LOBBY] = "GET /api/lobby",
    [REQUEST_CHALLENGE] = "POST /api/challenges",
    [REQUEST_CHALLENGES] = "GET /api/challenges",
    [REQUEST_ACCEPT_CHALLENGE] = "POST /api/challenges/:challenge/accept",
    [REQUEST_DECLINE_CHALLENGE] = "DELETE /api/challenges/:challenge",
    [REQUEST_CREATE_TOURNAMENT] = "POST /api/tournaments",
    [REQUEST_TOURNAMENTS] = "GET /api/tournaments",
    [REQUEST_TOURNAMENT] = "GET /api/tournaments/:tournament",
    [REQUEST_TOURNAMENT_LOG] = "GET /api/tournaments/:tournament/log",
    [REQUEST_TOURNAMENT_GAMES] = "GET /api/tournaments/:tournament/games.pgn",
    [REQUEST_TOURNAMENT_STANDINGS] = "GET /api/tournaments/:tournament/standings.csv",
    [REQUEST_JOIN_TOURNAMENT] = "POST /api/tournaments/:tournament/join",
    [REQUEST_LEAVE_TOURNAMENT] = "POST /api/tournaments/:tournament/leave",
    [REQUEST_REPORT_RESULT] = "POST /api/tournaments/:tournament/boards/:board/report",
    [REQUEST_USE_SEAT_LINK] = "POST /api/tournaments/:tournament/seat",
    [REQUEST_CHANGE_TOURNAMENT] = "PUT /api/tournaments/:tournament",
    [REQUEST_DELETE_TOURNAMENT] = "DELETE /api/tournaments/:tournament",
    [REQUEST_START_ROUND] = "POST /api/tournaments/:tournament/rounds",
    [REQUEST_DISCARD_ROUND] = "DELETE /api/tournaments/:tournament/draft",
    [REQUEST_FINISH_TOURNAMENT] = "POST /api/tournaments/:tournament/finish",
    [REQUEST_ADD_PLAYERS] = "POST /api/tournaments/:tournament/players",
    [REQUEST_MANAGE_PLAYER] = "POST /api/tournaments/:tournament/players/:player",
    [REQUEST_MAKE_SEAT_LINK] = "POST /api/tournaments/:tournament/players/:player/link",
    [REQUEST_SWAP_PLAYERS] = "POST /api/tournaments/:tournament/swap",
    [REQUEST_FILL_SEAT] = "POST /api/tournaments/:tournament/boards/:board/fill",
    [REQUEST_SET_BOARD] = "PUT /api/tournaments/:tournament/boards/:board",
    [REQUEST_FORFEIT_PLAYER] = "POST /api/tournaments/:tournament/boards/:board/forfeit",
    [REQUEST_ADD_TIME] = "POST /api/tournaments/:tournament/boards/:board/time",
    [REQUEST_SET_RESULT] = "PUT /api/tournaments/:tournament/boards/:board/result",
    [REQUEST_CHAT] = "GET /api/tables/:table/chat",
    [REQUEST_SAY] = "POST /api/tables/:table/chat",
    [REQUEST_ALLOW_CHAT] = "POST /api/tables/:table/chat/allow",
    [REQUEST_BLOCK] = "POST /api/me/blocks",
    [REQUEST_BLOCKS] = "GET /api/me/blocks",
    [REQUEST_UNBLOCK] = "DELETE /api/me/blocks/:block",
    [REQUEST_REPORT] = "POST /api/reports",
    [REQUEST_TURNS] = "GET /api/me/turns",
    [REQUEST_PUSH_KEY] = "POST /api/push/key",
    [REQUEST_PUSH_SUBSCRIBE] = "POST /api/push/subscription",
    [REQUEST_PUSH_UNSUBSCRIBE] = "DELETE /api/push/subscription",
};
