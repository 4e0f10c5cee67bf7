bc-reason-wait = nothing else gains more right now
