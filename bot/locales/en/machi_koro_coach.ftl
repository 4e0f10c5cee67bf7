mk-reason-best = it leaves you the best chance of winning
