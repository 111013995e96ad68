#include "halftwist/figures/polyform/tiling/params.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/polyform/tiling/sketch.h"
#include "halftwist/polyform/half_ominoes.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

/// The smallest square that the pentominoes fill, but for its middle.
constexpr std::string_view kHoledChessboard =
    "......../......../......../...##.../...##.../......../......../........";
constexpr std::string_view kTurnDigits = "0123456789abcdef";
constexpr std::string_view kThePuzzle = "surface shift cell board pieces apart";

std::string bar_table() {
  return text(kBarTable.rows, 'x', kBarTable.cols);
}

std::string default_board(const Params& earlier) {
  constexpr std::array kBoards{"6x10", "6x6", "4x7", "rosette", "rosette"};
  if (earlier[kSurface].needs_square()) return std::string(kHoledChessboard);
  return goal_of(earlier) != 0 ? bar_table() : kBoards[static_cast<int>(earlier[kCell])];
}

std::string default_pieces(const Params& earlier) {
  constexpr std::array kSets{"free:5", "free:6", "free:4", "free:1+2+3+4", "free:4 free:5"};
  if (goal_of(earlier) != 0) return std::string(kBars);
  if (earlier.text(kBoard) == "star") return "free:4 free:5";
  if (earlier.text(kBoard) != "frames") return kSets[static_cast<int>(earlier[kCell])];
  constexpr std::string_view kHalfOminoes =
      "free:#./#./##/##/##/##*2+##/##/#./#./##/##+##/##/##/##/##*2+##./##./###/###"
      "+##../##../##../####*2+##../##../####/##..*2+..##/####/##../##..*2";
  return text(kHalfOminoes, ' ', kHalfOminoes);
}

Result<Clean> clean_board(std::string_view typed, const Params& earlier) {
  const Result<Parsed<Board>> board =
      parse_board(typed, earlier[kCell], gluing_of(earlier), earlier[kLegend]);
  if (!board) return board.error();
  if (goal_of(earlier) != 0 && board->spelling != bar_table()) {
    return Error{
        say("Found {typed}, but the bars are played on {size}.", in_quotes(typed), bar_table())};
  }
  return Clean(board->spelling, board->value);
}

Result<Clean> clean_pieces(std::string_view typed, const Params& earlier) {
  const Result<Parsed<std::vector<Piece>>> pieces = parse_pieces(typed, earlier[kCell]);
  if (!pieces) return pieces.error();
  if ((goal_of(earlier) != 0) != (pieces->spelling == kBars)) {
    return Error{
        say("Found {typed} with the goal {goal}, but the pieces are bars just when the goal is a "
            "pentomino, such as f.",
            in_quotes(typed), earlier.text(kGoal))};
  }
  return Clean(pieces->spelling, pieces->value);
}

/// Takes only those characters, and leaves the sense of them until the puzzle is known.
Result<Clean> clean_made_of(std::string_view typed, std::string_view characters, Words refusal) {
  if (typed.size() <= 8 * kMostSlots && typed.find_first_not_of(characters) == typed.npos) {
    return Clean(std::string(typed));
  }
  return Error{say(refusal, in_quotes(typed))};
}

Result<Clean> clean_picked(std::string_view typed, const Params& /*earlier*/) {
  const Result<Clean> list = clean_made_of(
      typed, "0123456789, ", "Found {typed}, but expected numbers of cells, such as 4,5."_en);
  if (!list) return list.error();
  std::vector<int> slots;
  for (const std::string_view digits : split(typed, ",")) {
    const std::uint64_t slot = parse_whole(digits).value_or(kMostSlots);
    if (slot < kMostSlots) slots.push_back(static_cast<int>(slot));
  }
  return Clean(list->text(), slots);
}

Error blaming(std::string_view param, Error error) {
  error.param = param;
  return error;
}

Result<Clean> clean_tiling_surface(std::string_view typed, const Params& earlier) {
  Result<Clean> surface = clean_surface(typed, earlier);
  if (!surface || !surface->as<Gluing>().folds_net) return surface;
  return Error{
      say("Found “box”, but a board is a rectangle. The box is for drive, walk and cover.")};
}

constexpr auto kGoals = std::to_array<Param::Choice>({{"fill", "Fill the board"},
                                                      {"pack", "Pack the pieces"},
                                                      {"choose", "Choose pieces"},
                                                      {"f", "F"},
                                                      {"i", "I"},
                                                      {"l", "L"},
                                                      {"n", "N"},
                                                      {"p", "P"},
                                                      {"t", "T"},
                                                      {"u", "U"},
                                                      {"v", "V"},
                                                      {"w", "W"},
                                                      {"x", "X"},
                                                      {"y", "Y"},
                                                      {"z", "Z"}});

/// In the order of Apart.
constexpr auto kRules = std::to_array<Param::Choice>({{"none", "Any may touch"},
                                                      {"edge", "One set: no shared edge"},
                                                      {"corner", "One set: not even a corner"},
                                                      {"sets", "Different sets: no shared edge"}});

constexpr auto kSearches =
    std::to_array<Param::Choice>({{"all", "Count all"}, {"one", "Find one"}});

constexpr auto kModes =
    std::to_array<Param::Choice>({{"play", "Play"}, {"board", "Board"}, {"pieces", "Pieces"}});

bool offers_goal(std::string_view goal, const Params& earlier) {
  const bool is_letter = goal.size() == 1;
  return !is_letter || (earlier[kCell] == Cell::Square && !earlier[kSurface].has_seams());
}

bool offers_mode(std::string_view mode, const Params& earlier) {
  if (mode == "board") return Sketch::of(earlier).has_value();
  return mode == "play" || is_editable(earlier);
}

std::string default_palette(const Params& earlier) {
  const Cell cell = earlier[kCell];
  return cell == Cell::Square ? "5" : cell == Cell::Triangle ? "6" : "4";
}

/// It gives way with the torus, to cells that cannot be glued.
constexpr Param kTilingShiftParam = [] {
  Param param = kShiftParam;
  param.yields = true;
  return param;
}();

}  // namespace

constexpr std::array<Param, 16> kTilingSchema{
    Param{.name = kSurface,
          .label = "Surface",
          .help = "How the edges of a rectangle of squares are glued: a name, or an edge word with "
                  "no m. One that flips takes only free pieces, and one that turns them only "
                  "types that may turn so.",
          .kind = Param::Kind::Choice,
          .default_value = "flat",
          .choices = kRectangleSurfaceParam.choices,
          .also = "an edge word with no mirror",
          .clean = clean_tiling_surface,
          .yields = true,
          .fundamental = true},
    kTilingShiftParam,
    kCellParam,
    Param{.name = kGoal,
          .label = "Goal",
          .help = "fill uses every piece and covers every cell. pack may leave cells bare, and "
                  "choose may leave pieces over. A pentomino's letter asks for six marked bars in "
                  "a symmetric shape, whose marks make that pentomino.",
          .kind = Param::Kind::Choice,
          .default_value = "fill",
          .choices = kGoals,
          .place = Place::Bar,
          .yields = true,
          .offers = offers_goal},
    Param{.name = kLegend,
          .label = "Legend",
          .help = "What other characters of the board stand for, as in a room: floor=1 for its "
                  "cells, or furniture=X for its holes.",
          .example = "For a board in other characters: floor=1 names its cells.",
          .clean = clean_legend,
          .display = true,
          .explains = kBoard},
    Param{.name = kBoard,
          .label = "Board",
          .help = "A size such as 6x10, rows of . for a cell and # for a hole (in a piece, # is a "
                  "cell), or star, frames, octagon (triangles) or rosette (octagons, pennies). At "
                  "most 512 cells.",
          .example = "A size, 6x10, or rows such as ..#/... Here . is a cell and # is a hole.",
          .kind = Param::Kind::Lines,
          .default_for = default_board,
          .rule =
              {"surface cell goal",
               "6x10 for squares, 6x6 for triangles, 4x7 for hexagons, rosette for other "
               "cells, 14x14 for the bars, and 8x8 with a hole where neighbouring edges are glued"},
          .clean = clean_board,
          .yields = true,
          .content = true},
    Param{.name = kPieces,
          .label = "Pieces",
          .help = "Sets, each a type with sizes, letters or drawings: free:3 one-sided:4, L I P, "
                  "or free:###/.#.+##*2. In a piece # is a cell (on a board, it is a hole). At "
                  "most 128 pieces.",
          .example = "free:5, or L I P, or drawn: ###/.#. Here # is a cell, not a hole.",
          .kind = Param::Kind::Block,
          .default_for = default_pieces,
          .rule = {"cell goal board",
                   "free:5 for squares, free:6 for triangles, free:4 for hexagons, sizes 1 to 4 "
                   "for octagons, and 4 and 5 for pennies and the star. The frames and the bars "
                   "have their own"},
          .clean = clean_pieces,
          .yields = true},
    Param{.name = kApart,
          .label = "Keep apart",
          .help = "edge or corner keeps pieces of one set from touching, and sets keeps different "
                  "sets from touching.",
          .kind = Param::Kind::Choice,
          .default_value = "none",
          .choices = kRules,
          .yields = true,
          .offers = [](std::string_view rule,
                       const Params& earlier) { return rule == "none" || goal_of(earlier) == 0; }},
    Param{.name = kPlaced,
          .help =
              "The pieces on the board, each with the cells that it covers, numbered row by row "
              "from 0: 3:0,1,2,3,10. A search keeps them where they are.",
          .example = "Pieces with their cells, such as 3:0,1,2,3,10.",
          .clean =
              [](std::string_view typed, const Params& /*earlier*/) {
                return clean_made_of(
                    typed, "0123456789:, \t\r\n",
                    "Found {typed}, but expected pieces with their cells, such as 3:0,1,2."_en);
              },
          .place = Place::Nowhere,
          .follows = kThePuzzle,
          .yields = true,
          .needs = Rights::Drive},
    Param{.name = kSearch,
          .help = "Whether run counts all the tilings, or stops at the first.",
          .kind = Param::Kind::Choice,
          .default_value = "all",
          .choices = kSearches,
          .place = Place::Nowhere,
          .picks_job = true,
          .follows = "surface shift cell goal board pieces apart placed",
          .needs = Rights::Seek},
    Param{.name = kLimit,
          .label = "Search limit",
          .help = "The search gives up after this many million steps.",
          .example = "In millions of steps, such as 1000.",
          .kind = Param::Kind::Whole,
          .default_value = "1000",
          .min = 1,
          .max = 1'000'000},
    Param{.name = kHand,
          .help = "The piece in hand, from 1. If it is on the board, the next one that is not.",
          .kind = Param::Kind::Whole,
          .default_value = "1",
          .min = 1,
          .max = kMostPieces,
          .place = Place::Nowhere,
          .display = true,
          .follows = kThePuzzle,
          .needs = Rights::Drive},
    Param{.name = kTurns,
          .help = "How each piece lies in the tray, a hexadecimal digit each: the turns clockwise, "
                  "then the same mirrored.",
          .clean =
              [](std::string_view typed, const Params& /*earlier*/) {
                return clean_made_of(
                    lowered(typed), kTurnDigits,
                    "Found {typed}, but expected a digit from 0 to f for each piece."_en);
              },
          .place = Place::Nowhere,
          .display = true,
          .follows = kThePuzzle,
          .needs = Rights::Drive},
    Param{.name = kPicked,
          .help = "The cells chosen so far for the piece in hand, when it is made of pennies.",
          .clean = clean_picked,
          .place = Place::Nowhere,
          .display = true,
          .follows = "surface shift cell goal board pieces apart placed hand",
          .needs = Rights::Drive},
    Param{.name = kMode,
          .label = "Mode",
          .help = "Whether the picture is for playing, for painting the board, or for picking "
                  "pieces. The last two are for squares, triangles and hexagons.",
          .kind = Param::Kind::Choice,
          .default_value = "play",
          .choices = kModes,
          .place = Place::Nowhere,
          .display = true,
          .offers = offers_mode},
    Param{.name = kPalette,
          .help = "The size of the pieces on offer while picking, or 0 for the puzzle's own.",
          .kind = Param::Kind::Whole,
          .default_for = default_palette,
          .rule = {"cell", "5 for squares, 6 for triangles and 4 for others"},
          .max = 7,
          .place = Place::Nowhere,
          .display = true,
          .follows = "cell"}};

constexpr std::array<Preset, 19> kTilingPresets{{
    {"pentominoes", "Pentominoes", "surface=flat;board=6x10;pieces=free:5"},
    {"chessboard", "Chessboard with a hole",
     "board=......../......../......../...##.../...##.../......../......../........"},
    {"problem-28", "Problem 28",
     "board=6x6;pieces=oriented-parallel:3 oriented-diagonal:3 polar-one-sided:3;apart=edge"},
    {"tetrominoes", "Tetrominoes, flat", "surface=flat;board=4x5;pieces=free:4"},
    {"cylinder", "Tetrominoes on a cylinder", "surface=cylinder;board=4x5;pieces=free:4"},
    {"packed", "Tetrominoes, packed", "goal=pack;board=3x7;pieces=free:4"},
    {"choose", "Choose three pentominoes", "goal=choose;board=3x5;pieces=free:5"},
    {"torus", "Torus", "surface=torus;board=6x10"},
    {"mobius", "Möbius strip", "surface=mobius;board=5x12"},
    {"folds", "Tetrominoes over two folds", "surface=fwfw;board=4x5;pieces=free:4"},
    {"neighbours", "Neighbouring edges glued", "surface=aAbB"},
    {"star", "Star", "board=star"},
    {"rhombus", "Hexiamond rhombus", "cell=triangle;board=6x6"},
    {"octagon", "Hexiamond octagon", "cell=triangle;board=octagon"},
    {"tetrahexes", "Tetrahexes", "cell=hexagon;board=4x7"},
    {"polyocts", "Polyocts", "cell=octagon;board=rosette"},
    {"polypennies", "Polypennies", "cell=penny;board=rosette"},
    {"frames", "Half-ominoes in frames", "board=frames;apart=sets"},
    {"bars", "Half-omino bars", "goal=f;pieces=bars"},
}};

Pausable<Result<Game>> game_of(const Params& params) {
  Result<Puzzle> puzzle = make_puzzle(params[kBoard], params[kPieces], params[kApart]);
  if (!puzzle) co_return puzzle.error();
  if (goal_of(params) == 0) puzzle->goal = params[kGoal];
  Result<Game> game = co_await Game::of(*std::move(puzzle));
  if (!game) co_return blaming(kPieces, game.error());
  co_return std::move(game);
}

char goal_of(const Params& params) {
  const std::string& goal = params.text(kGoal);
  return goal.size() == 1 ? static_cast<char>(goal[0] - 'a' + 'A') : '\0';
}

bool is_editable(const Params& params) {
  const Cell cell = params[kCell];
  return goal_of(params) == 0 && cell != Cell::Octagon && cell != Cell::Penny;
}

Turn turn_of(const Params& params, const Puzzle& puzzle, int piece) {
  const std::string& digits = params.text(kTurns);
  for (const Turn turn : puzzle.pieces[piece].type.turns(puzzle.board.cell)) {
    const char digit = kTurnDigits[Dihedral(puzzle.board.cell).number_of(turn)];
    if (piece < digits.size() && digits[piece] == digit) return turn;
  }
  return {};
}

std::string with_turn(const Params& params, const Puzzle& puzzle, int piece, Turn turn) {
  std::string digits = params.text(kTurns);
  digits.resize(puzzle.pieces.size(), '0');
  digits[piece] = kTurnDigits[Dihedral(puzzle.board.cell).number_of(turn)];
  return digits;
}

}  // namespace halftwist::polyform
