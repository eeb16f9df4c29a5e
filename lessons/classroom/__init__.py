"""What a teacher needs: slides, their own lesson, and the pupils' link."""
