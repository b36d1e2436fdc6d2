"""Looking into sound and video files: whether they play, how loud they are, and what they show."""
