export enum Exit {
  Done = 0,
  CheckFailed = 1,
  BadInput = 2,
  Undecided = 3,
  RunFailed = 4,
  Interrupted = 130,
}
