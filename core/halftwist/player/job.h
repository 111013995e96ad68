#pragma once

#include <optional>
#include <string>
#include <vector>

// Long work. It is cut into tasks that know nothing of one another, so each can run in any worker,
// on a copy of the figure opened from its link, and send back only numbers.
namespace halftwist {

/// All that a task has found so far. Whole numbers are exact up to 2^53.
using Report = std::vector<double>;

class Task {
 public:
  virtual ~Task() = default;

  /// Does a few milliseconds' work at most, and returns whether the task is now finished.
  /// What it finds must not depend on where it pauses.
  virtual bool advance() = 0;
  /// How far it has come, from 0 to 1. A guess will do.
  virtual double share_done() const = 0;
  virtual Report report() const = 0;
};

/// What a figure has to compute.
struct Work {
  int tasks = 0;
  std::string verb;      ///< On the button that starts it, if that is not to say Run.
  bool eager = false;    ///< It is short, so a page starts it as soon as the figure is seen.
  bool settled = false;  ///< The reports so far make the remaining tasks needless.
  std::string action;    ///< What the button does in place of starting the job as it stands.
};

/// A task's latest report, on its way to the figure.
struct Update {
  int task = 0;
  double share_done = 0;
  bool finished = false;
  Report report;
};

/// Which tasks are waiting, running and finished.
class Job {
 public:
  explicit Job(int tasks = 0) : tasks_(tasks) {}

  /// Takes the first task that is neither finished nor taken.
  std::optional<int> claim();
  /// Gives back the unfinished tasks, after a stop.
  void release();
  /// Notes an update, unless it is stale: for a finished task, or behind an earlier run of it.
  bool record(const Update& update);
  void settle();

  double share_done() const;
  bool finished() const;
  double share_done(int task) const { return tasks_[task].share_done; }
  bool finished(int task) const { return tasks_[task].finished; }
  /// Whether any update has been noted.
  bool begun() const { return begun_; }

 private:
  struct State {
    double share_done = 0;
    bool claimed = false;
    bool finished = false;
  };

  std::vector<State> tasks_;
  bool begun_ = false;
};

}  // namespace halftwist
