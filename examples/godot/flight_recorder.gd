# Logs one flight for `dragbench fit`. Attach it to a projectile, and fire that into open air.
extends RigidBody3D

@export var steps: int = 240
var _step: int = 0
var _file: FileAccess


func _ready() -> void:
	_file = FileAccess.open("user://flight.csv", FileAccess.WRITE)
	_file.store_line("step,time,x,y,z,vx,vy,vz")


func _physics_process(delta: float) -> void:
	var p: Vector3 = global_position
	var v: Vector3 = linear_velocity
	_file.store_line("%d,%.9f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f"
			% [_step, _step * delta, p.x, p.y, p.z, v.x, v.y, v.z])
	_step += 1
	if _step > steps:
		_file.close()
		set_physics_process(false)
