#pragma once

#include <cstdint>

#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/simulation.h"

// Experiments on random rooms, after those of "The Cleaning Robot Puzzle: A Floor with a Twist".
namespace halftwist {

/// A random room, and how the robot stands in it.
struct Trial {
  Floor floor;
  Frame frame;
};

/// The surfaces that the article compares.
inline constexpr std::array kSurveyedGluings{kFlat, kTorus, kMobius, kKlein};

/// A Möbius strip of 1–9 × 3–12 fields, with the robot in the usual frame.
Trial walk_trial(Random random);
/// A room of 3–8 × 3–9 fields, with the robot in a random frame.
Trial small_trial(Random random, const Gluing& gluing);

/// Whether the robot can reach a seam and cross it. Time O(area).
bool crosses_seam(const Floor& floor);

/// What a run of the blind robot came to.
struct Outing {
  BlindRobot::Status status = BlindRobot::Status::Exploring;
  int reachable = 0;
  int mapped = 0;
  int moves = 0;
  int bumps = 0;
  bool misled = false;  ///< It stopped with a map that has a flaw.

  bool right() const {
    return status == BlindRobot::Status::Stopped && mapped == reachable && !misled;
  }
  /// Divided by N − 1, the fewest moves that could clean the floor, which must not be 0.
  double a_field(int count) const { return static_cast<double>(count) / (reachable - 1); }
};

Outing send_out(const Trial& trial, Dock dock, Explorer::Kind explorer);

}  // namespace halftwist
