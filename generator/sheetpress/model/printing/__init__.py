"""What users ask of paper and of looks."""
